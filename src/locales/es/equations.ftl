equations-none = No hay ecuaciones. Cada fila necesita a, b y c, como 1,-3,2, o una ecuación, como x^2 - 3x = -2.
equations-none-but = No hay ecuaciones. Cada fila necesita a, b y c, como 1,-3,2, o una ecuación, como x^2 - 3x = -2. { $note }
equations-sequences = Eso contiene secuencias, no ecuaciones: envíalo con match.
equations-header =
    { $count ->
        [0] El encabezado de la línea { DIGITS($line) } no tiene la columna { $name }. Necesita una a, una b y una c.
       *[other] El encabezado de la línea { DIGITS($line) } tiene más de una columna { $name }. Necesita una a, una b y una c.
    }
equations-late-header = El encabezado de la línea { DIGITS($line) } tiene a, b y c en otro orden, y las filas de arriba no tienen encabezado. Muévelo al principio, o pon a esas filas uno propio.
equations-row-names-unsure = Las filas tienen una celda más que el encabezado, y eso admite dos lecturas: la primera es el número de fila, o la última sobra. Ponle encabezado a la primera columna o quita el último separador de cada fila.

equations-needs-header = Para que se ignoren las demás columnas, pon sobre las filas un encabezado que indique a, b y c.
equations-columns-in-order = Las columnas se leyeron como a, b y c, en ese orden.
equations-columns-chosen = Las columnas { AND($headings) } se leyeron como a, b y c.
equations-column-chosen = Las ecuaciones se leyeron de la columna { $name }.
equations-row-names = La primera columna no tiene encabezado, así que se leyó como los nombres de las filas, tal como los escribe R.

equations-code-only = Leí solo el texto con formato de código, y no el resto del mensaje.
equations-try-code = { $fault } Para que se lea solo la ecuación, ponla con formato de código, entre acentos graves: `x^2 = 4`.
equations-title = La línea { DIGITS($line) } se omitió como título: { $text }.
equations-more-titles =
    { $count ->
        [one] La línea { AND($lines) } se omitió como título: { $example }.
       *[other] Las líneas { AND($lines) } también se omitieron como títulos; por ejemplo, { $example }.
    }
equations-comments =
    { $count ->
        [one] La línea { AND($lines) } se omitió como comentario: { $example }.
       *[other] Se omitieron { $count } líneas de comentarios, como { $example }: líneas { AND($lines) }.
    }
equations-labels =
    { $count ->
        [one] Se quitó la etiqueta { $example } de la línea { AND($lines) }.
       *[other] Se quitaron etiquetas como { $example } de las líneas { AND($lines) }.
    }
equations-remarks =
    { $count ->
        [one] Se quitó { $example } del final de la línea { AND($lines) }.
       *[other] Se quitaron etiquetas, observaciones o signos como { $example } del final de las líneas { AND($lines) }.
    }
equations-names =
    { $count ->
        [one] La línea { AND($lines) } define { $example }, así que se calculó dónde vale 0.
       *[other] Las líneas { AND($lines) } definen una función como { $example }, así que se calculó dónde vale 0.
    }
equations-joined =
    { $count ->
        [one] La línea { AND($lines) } se unió a la anterior para formar { $example }.
       *[other] Las líneas { AND($lines) } se unieron cada una a la anterior para formar ecuaciones como { $example }.
    }
equations-several =
    { $count ->
        [one] La línea { AND($lines) } tiene varias ecuaciones, y se resolvieron todas: { $example }.
       *[other] Las líneas { AND($lines) } tienen varias ecuaciones, como { $example }, y se resolvieron todas.
    }
equations-mixed =
    { $count ->
        [one] { $example }, en la línea { AND($lines) }, se leyó como número mixto: un entero más una fracción.
       *[other] Los números como { $example } de las líneas { AND($lines) } se leyeron como números mixtos: un entero más una fracción.
    }
equations-accounting =
    { $count ->
        [one] { $example }, en la línea { AND($lines) }, se leyó como número negativo, como en contabilidad.
       *[other] Los números como { $example } de las líneas { AND($lines) } se leyeron como negativos, como en contabilidad.
    }
equations-thousands =
    { $count ->
        [one] El signo de { $example }, en la línea { AND($lines) }, se leyó como separador de miles, ya que otros números usan el otro signo para los decimales.
       *[other] Los signos de números como { $example }, en las líneas { AND($lines) }, se leyeron como separadores de miles, ya que otros números usan el otro signo para los decimales.
    }
equations-odd-mark =
    { $count ->
        [one] La línea { AND($lines) } tiene { $example }, cuyo separador decimal no es el del archivo. Aun así, se leyó como decimal.
       *[other] Las líneas { AND($lines) } tienen números como { $example }, cuyo separador decimal no es el del archivo. Aun así, se leyeron como decimales.
    }
equations-total =
    { $count ->
        [one] La línea { AND($lines) } parece un total, y se resolvió como cualquier otra fila: { $example }.
       *[other] Las líneas { AND($lines) } parecen totales, como { $example }, y se resolvieron como cualquier otra fila.
    }

problem-width =
    { $count ->
        [1] { $subject } tiene un valor; una fila necesita a, b y c.
        [2] { $subject } tiene dos valores; una fila necesita a, b y c.
       *[other] { $subject } tiene { $number } valores; una fila necesita a, b y c.
    }
problem-header-width =
    { $count ->
        [one] { $subject } tiene un valor; el encabezado tiene { $width }.
       *[other] { $subject } tiene { $number } valores; el encabezado tiene { $width }.
    }
equations-count =
    { $count ->
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $count }
    }
problem-lone-value = { $subject } tiene un valor; una fila necesita a, b y c. Ese valor es { $text }.
problem-letters = { $subject } tiene las letras a, b y c donde van los números. Si es un encabezado nuevo, pon a sus otras columnas los mismos títulos que arriba.
problem-no-value = { $subject } no tiene valor para { $name }.
problem-no-equation = { $subject } no tiene ninguna ecuación en la columna { $column }.
problem-open-quote = { $subject } tiene unas comillas sin cerrar.
problem-long-line = { $subject } supera el límite de { $limit } caracteres.
problem-not-a-number = { $subject } tiene { $text }, que no es un número.
problem-date = { $subject } tiene la fecha { $text } como valor de { $name }. Las hojas de cálculo convierten en fechas números como 3/4: da formato de texto a la celda y vuelve a escribir el número.
problem-number-two-ways = { $subject } tiene { $text }, que admite dos lecturas. Escribe { $one } o { $other }.
problem-zero-denominator = { $subject } tiene { $text }, que es una división entre cero.
problem-too-many-digits = { $subject } tiene un número que supera el límite de { $limit } cifras.
problem-exponent = { $subject } tiene { $text }, cuyo exponente supera el límite de ±{ $limit }.
problem-root-range = { $subject } tiene una solución demasiado grande o pequeña para escribirla: más allá de 1.8e308 o más cerca de 0 que 5e-324.

problem-label-two-ways = { $subject } admite dos lecturas, porque { $label } puede ser una etiqueta o parte de la ecuación. Escribe { $one } o { $other }.
problem-one-coefficient = { $subject } solo da uno de los valores a, b y c. Pon los tres en una línea, como 1, -3, 2.
problem-long-equation = { $subject } es una ecuación que supera el límite de { $limit } caracteres.
problem-ends-too-soon = { $subject } termina antes de tiempo. Escribe algo como x^2 - 3x = -2.
problem-odd-place = { $subject } tiene { $text } en un lugar extraño. Escribe algo como x^2 - 3x = -2.
problem-flat-power = { $subject } tiene { $text } en un lugar extraño. Si es una potencia, escribe ^2.
problem-word = { $subject } tiene { $text }, que no es un número ni la incógnita. Si no es parte de la ecuación, quítalo.
problem-wording = { $subject } tiene { $text }, que no entiendo y que podría cambiar la respuesta. Quítalo para obtener todas las soluciones.
problem-condition = { $subject } tiene { $text }, que parece una condición. No puedo aplicarla, así que las demás líneas reciben todas sus soluciones. Quítala o pon # delante.
problem-recurring = { $subject } tiene { $text }, que parece un decimal periódico. Escríbelo como fracción, como 1/3 para 0,333…, o pon * antes de un paréntesis que multiplica.
problem-irrational = { $subject } tiene { $text }. Los coeficientes solo pueden ser enteros, decimales o fracciones.
problem-not-equal = { $subject } dice “es distinto de”. Resuelve con = y excluye las soluciones.
problem-letter-e = { $subject } tiene una e que no es parte de un número como 1e-3. Si es la incógnita, llámala x.
problem-two-letters = { $subject } tiene tanto { $one } como { $other }. Usa una sola letra, y números para lo demás.
problem-high-power = { $subject } tiene un exponente mayor que 2, así que no es de segundo grado.
problem-odd-power = { $subject } tiene un exponente que no es un entero entre -{ DIGITS($limit) } y { DIGITS($limit) }.
problem-divides-by-zero = { $subject } tiene una división entre cero.
problem-divides-by-unknown = { $subject } divide entre la incógnita, así que, tal como está, no es de segundo grado.
problem-too-much-arithmetic = { $subject } exige demasiadas operaciones con números muy largos. Calcula antes sus potencias más grandes.
