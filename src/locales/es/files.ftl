file-subject = El archivo
file-empty = { $subject } no contiene nada.
file-too-large = { $subject } supera el límite de { SIZE($limit) } sin comprimir. Divide el contenido en archivos más pequeños.
file-damaged-gzip = { $subject } es un archivo gzip dañado o incompleto. Vuelve a descargarlo o comprimirlo.
file-colour-codes = { $subject } tiene códigos de color de terminal. Vuelve a guardar el texto sin color.
file-binary = { $subject } es binario, o UTF-16 sin marca de orden de bytes: tiene el carácter de control { $character }. Guárdalo como «CSV UTF-8» o como texto UTF-8 y usa eso.
file-not-utf8 = { $subject } no está en UTF-8: la línea { $line } tiene un carácter que no puedo leer. Guárdalo como «CSV UTF-8» o como texto UTF-8, o adjunta el propio libro (.xlsx).
file-wrong-format =
    { $format ->
        [pdf] { $subject } es un PDF. Copia su texto en un archivo de texto sin formato y usa ese.
        [workbook] { $subject } es un libro de hojas de cálculo. Guarda la hoja como CSV (Archivo, Guardar como, CSV UTF-8) o como .xlsx y usa ese archivo.
        [document] { $subject } es un documento. Guárdalo como texto sin formato (.txt) y usa ese archivo.
        [office] { $subject } es un libro o documento de Office. Guárdalo como CSV o texto sin formato y usa ese archivo.
        [image] { $subject } es una imagen. Escribe o pega lo que muestra en un archivo de texto sin formato y usa ese.
        [archive] { $subject } es un archivo comprimido. Descomprímelo y usa el archivo que contiene; solo gzip (.gz) se lee tal cual.
        [markup] { $subject } es una página web o XML. Copia su texto en un archivo de texto sin formato y usa ese.
        [json] { $subject } es JSON. Guarda su contenido como CSV o líneas de texto y usa ese archivo.
       *[utf32] { $subject } es texto UTF-32. Guárdalo como UTF-8 y usa ese archivo.
    }
file-more = { $count } más

results-too-large = Los resultados superaron el límite de { SIZE($limit) }. Pide menos cada vez o ejecuta Labmate en una terminal, donde no hay límite.
results-note-quoted = **Nota:** { $note }
results-more-notes =
    { $count ->
        [one] Hay una nota más. Con format:xlsx, el libro de Excel las incluye todas.
       *[other] Hay { $count } notas más. Con format:xlsx, el libro de Excel las incluye todas.
    }
results-heading = Todos los resultados
results-showing =
    A la vista: { $shown } de { $rows ->
        [one] { $rows } resultado
       *[other] { $rows } resultados
    }.
results-in-terminal = El archivo con todos es demasiado grande para Discord, incluso con gzip. En una terminal, ejecuta { $command }
results-in-file = En { $name } están todos, completos.
results-private-option = Muestra la respuesta solo para ti
results-format-option = El archivo de resultados. Por defecto, un libro de Excel si adjuntas uno; si no, CSV

workbook-sheet = Se leyó la hoja "{ $name }".
workbook-sheet-of-many = Se leyó la hoja "{ $name }", y no { OR($others) }. Para que se lea otra, muévela al principio.
workbook-damaged = { $subject } es un libro de Excel dañado o incompleto. Vuelve a guardarlo como .xlsx o CSV.
workbook-too-many-cells = { $subject } tiene hojas que superan el límite de { $limit } celdas. Borra las celdas alejadas de la tabla o guárdala como CSV.
workbook-became-csv = Hay demasiados resultados para un libro de Excel, así que van en CSV.

form-box-description = { $description } Hasta { $limit } caracteres.
form-cut = En una casilla caben { $limit } caracteres y la tuya está llena, así que lo que pegaste se cortó después de "{ $end }". Adjúntalo como archivo o pega menos cada vez.
form-nearly-full = En una casilla caben { $limit } caracteres y la tuya está casi llena. Si lo que pegaste sigue después de "{ $end }", el resto se cortó: adjúntalo como archivo.
form-again = Corregir y reenviar
