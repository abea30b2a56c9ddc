workbook-hidden-rows =
    { $count ->
        [1] La fila { AND($names) } está oculta en la hoja, y también se leyó. Para dejarla fuera, elimínala.
       *[other] Las filas { AND($names) } están ocultas en la hoja, y también se leyeron. Para dejarlas fuera, elimínalas.
    }
workbook-hidden-columns =
    { $count ->
        [1] La columna { AND($names) } está oculta en la hoja, y se trató como cualquier otra. Para dejarla fuera, elimínala.
       *[other] Las columnas { AND($names) } están ocultas en la hoja, y se trataron como las demás. Para dejarlas fuera, elimínalas.
    }
