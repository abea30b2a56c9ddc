library-bad-input = La entrada debe ser el texto o los bytes de un archivo, no { $given }.
library-path-given = { $path } parece el nombre de un archivo. Lee el archivo y pasa su texto o sus bytes.
library-bad-options = Las opciones deben ser un objeto, no { $given }.
library-unknown-option = No existe la opción { $option }. Las opciones son { AND($options) }.
library-bad-option = La opción { $option } debe ser { $wanted }, no { $given }.

library-wanted-contents = el texto o los bytes de un archivo
library-wanted-texts = una cadena o un array de cadenas
library-wanted-whole-number = un número entero, 0 o más
library-wanted-flag = true o false
