library-bad-input = Die Eingabe muss der Text oder die Bytes einer Datei sein, nicht { $given }.
library-path-given = { $path } sieht aus wie ein Dateiname. Lies die Datei ein und übergib ihren Text oder ihre Bytes.
library-bad-options = Die Optionen müssen ein Objekt sein, nicht { $given }.
library-unknown-option = Die Option { $option } gibt es nicht. Die Optionen sind { AND($options) }.
library-bad-option = Die Option { $option } muss { $wanted } sein, nicht { $given }.

library-wanted-contents = der Text oder die Bytes einer Datei
library-wanted-texts = ein String oder ein Array von Strings
library-wanted-whole-number = eine ganze Zahl ab 0
library-wanted-flag = true oder false
