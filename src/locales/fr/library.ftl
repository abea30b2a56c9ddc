library-bad-input = L’entrée doit être le texte ou les octets d’un fichier, et non { $given }.
library-path-given = { $path } ressemble à un nom de fichier. Lis le fichier, et passe son texte ou ses octets.
library-bad-options = Les options doivent être un objet, et non { $given }.
library-unknown-option = L’option { $option } n’existe pas. Les options sont { AND($options) }.
library-bad-option = L’option { $option } doit être { $wanted }, et non { $given }.

library-wanted-contents = le texte ou les octets d’un fichier
library-wanted-texts = une chaîne ou un tableau de chaînes
library-wanted-whole-number = un entier positif ou nul
library-wanted-flag = true ou false
