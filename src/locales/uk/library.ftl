library-bad-input = На вході має бути текст або байти файлу, а не { $given }.
library-path-given = { $path } схоже на назву файлу. Прочитай файл і передай його текст або байти.
library-bad-options = Параметри мають бути об’єктом, а не { $given }.
library-unknown-option = Параметра { $option } не існує. Є такі: { AND($options) }.
library-bad-option = Параметр { $option } приймає { $wanted }, а не { $given }.

library-wanted-contents = текст або байти файлу
library-wanted-texts = рядок або масив рядків
library-wanted-whole-number = ціле число від 0
library-wanted-flag = true або false
