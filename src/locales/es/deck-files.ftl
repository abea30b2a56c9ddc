deck-entry = “{ $text }” en la línea { DIGITS($line) }

deck-unplayable = { $subject } no tiene ninguna palabra que se pueda jugar: un término necesita de 1 a { $most } letras.
deck-language-unknown = No conozco el idioma “{ $text }”. Escribe su nombre o su código, como Spanish o es.
deck-language-none = idioma sin definir

deck-header = La línea { DIGITS($line) } se leyó como encabezado.
deck-title = “{ $text }” se leyó como título.
deck-columns = Los términos son de la columna { $term } y las definiciones, de la columna { $clue }.
deck-other-columns =
    { $count ->
        [one] Una fila tiene otras celdas, que se omitieron.
       *[other] { $count } filas tienen otras celdas, que se omitieron.
    }
deck-all-terms = Cada elemento se leyó como un término. Para incluir definiciones, pon un encabezado como “Término, Definición” sobre dos columnas.
deck-split-at-spaces = Cada palabra se leyó como un término. Para no separar una frase, ponla entre comillas en su propia línea.
deck-one-phrase = La única línea se leyó como un solo término. Si son varios, sepáralos con comas.
deck-split-at-semicolons = Cada punto y coma se leyó como el final de una tarjeta.
deck-labels =
    { $count ->
        [one] Se quitó la etiqueta “{ $example }”.
       *[other] Se quitaron { $count } etiquetas como “{ $example }”.
    }
deck-markup =
    { $count ->
        [one] Se quitaron el formato, los sonidos o las imágenes de una tarjeta.
       *[other] Se quitaron el formato, los sonidos y las imágenes de { $count } tarjetas.
    }
deck-no-clue =
    { $count ->
        [one] { AND($which) } no tiene definición.
       *[other] { $count } términos no tienen definición ({ AND($which) }).
    }
deck-clues-cut =
    { $count ->
        [one] La definición de { AND($which) } se recortó a { $most } caracteres.
       *[other] { $count } definiciones se recortaron a { $most } caracteres ({ AND($which) }).
    }
deck-letters-revealed = El teclado ({ $language }) no tiene { AND($letters) }; lo que falta se verá desde el principio.

deck-comments =
    { $count ->
        [one] Se omitió 1 comentario ({ AND($which) }).
       *[other] Se omitieron { $count } comentarios ({ AND($which) }).
    }
deck-skipped-letterless =
    { $count ->
        [one] Se omitió 1 entrada
       *[other] Se omitieron { $count } entradas
    } ({ AND($which) }): un término necesita alguna letra que adivinar.
deck-skipped-long =
    { $count ->
        [one] Se omitió 1 entrada
       *[other] Se omitieron { $count } entradas
    } ({ AND($which) }): un término tiene como máximo { $most } letras.
deck-skipped-underscore =
    { $count ->
        [one] Se omitió 1 entrada
       *[other] Se omitieron { $count } entradas
    } ({ AND($which) }): un guion bajo parecería una letra oculta.
deck-skipped-repeated =
    { $count ->
        [one] Se omitió 1 entrada
       *[other] Se omitieron { $count } entradas
    } ({ AND($which) }): la misma tarjeta ya aparece antes.
deck-error-values =
    { $count ->
        [one] Se omitió 1 entrada
       *[other] Se omitieron { $count } entradas
    } ({ AND($which) }): hay un error de hoja de cálculo en lugar del término o la definición.
deck-term-or-clue =
    { $count ->
        [one] Se omitió 1 línea ({ AND($which) }) que podría
       *[other] Se omitieron { $count } líneas ({ AND($which) }) que podrían
    } ser un término o el resto de la definición anterior. Dale a cada término su definición, en una sola línea.
deck-one-or-several =
    { $count ->
        [one] Se omitió 1 línea ({ AND($which) }) que podría
       *[other] Se omitieron { $count } líneas ({ AND($which) }) que podrían
    } ser un término o varios. Si es uno, ponlo entre comillas; si son varios, en líneas separadas.
deck-no-term = Filas omitidas por no tener nada en la columna de los términos: { $count } ({ AND($which) }).
deck-outside-table = Líneas omitidas por no ser filas de la tabla: { $count } ({ AND($which) }).
