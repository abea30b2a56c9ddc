sequences-file = tu archivo
sequences-markers-file-subject = El archivo de marcadores
sequences-markers-file = tu archivo de marcadores
sequences-protein-box-subject = La casilla de la proteína
sequences-protein-box = la casilla de la proteína
sequences-marker-list-subject = La lista de marcadores
sequences-marker-list = la lista de marcadores

sequences-no-protein = No hay ninguna proteína en { $source }, solo comentarios.
sequences-no-markers = No hay marcadores. Escribe uno por línea o usa FASTA.
sequences-protein-alone =
    { $fasta ->
        [true] Hay una proteína, pero no marcadores. Ponlos después de ella, cada uno con su encabezado, o envíalos aparte.
       *[false] Hay una proteína, pero no marcadores. Ponlos después de ella, uno por línea, o envíalos aparte.
    }
sequences-only-proteins = Solo hay proteínas en { $source }, así que envía los marcadores aparte: escritos en la opción marker o como archivo en la opción markers.
sequences-patterns-as-proteins = En { $source } hay patrones PROSITE y ninguna proteína. Ponlos en la opción markers, y las proteínas en file.
sequences-workbook-as-proteins = { $subject } es un libro de Excel sin ninguna columna de proteínas completas. Si contiene marcadores, ponlo en la opción markers.
sequences-entry-cut = La entrada de la línea { $line } de { $source } está incompleta: tiene { NUMBER($found) } de sus { NUMBER($stated) } letras. Vuelve a descargarla o copiarla, hasta el // final.
sequences-pattern-cut = El patrón de la línea { $line } de { $source } está incompleto: le falta el punto final. Vuelve a descargarlo o copiarlo.
sequences-only-profiles = En { $source } solo hay perfiles, que Labmate no puede buscar. Usa entradas marcadas como PATTERN.
sequences-no-column = Ninguna columna de { $source } contiene marcadores. Ponlos en una columna, con el encabezado "sequence".
sequences-which-column = Los marcadores podrían estar en cualquiera de las columnas { AND($columns) } de { $source }. Pon el encabezado "sequence" a la que quieras usar, y a las demás uno como "name" o "note".
sequences-cell-is-date = La línea { $line } de { $source } tiene la fecha { $text } en lugar de un marcador. Da formato de texto a la celda y vuelve a escribir el marcador.
sequences-cell-without-value = La línea { $line } de { $source } tiene "{ $text }" en lugar de un marcador.
sequences-two-readings = La línea { $line } de { $source } tiene "{ $text }", que se puede leer como { OR($readings) }. Escribe la forma que quieres.
sequences-unknown-residue = La línea { $line } de { $source } tiene "{ $word }" en "{ $text }", que no se puede leer como residuo ni como grupo terminal. Escribe una letra por residuo, con X para el que no tenga letra.
sequences-unknown-base = La línea { $line } de { $source } tiene "{ $word }" en "{ $text }", que no se puede leer como bases ni como una etiqueta en un extremo. Escribe una letra por base, con N para la que no tenga, y quita lo demás.
sequences-motif-not-fixed = La línea { $line } de { $source } tiene "{ $text }", un motivo sin forma fija. Pon límites a cada repetición, como .{ "{0,20}" }, y cada alternativa en su propia línea.
sequences-line-missing = La línea { $line } de { $source } lleva el número { $number } donde debería ir { DIGITS($expected) }. Copia todas las líneas numeradas, desde el 1.
sequences-three-letter-codes = La línea { $line } de { $source } tiene códigos de tres letras. Escribe una letra por residuo, como AG para Ala-Gly.
sequences-bad-pattern = La línea { $line } de { $source } tiene "{ $text }", que no son letras ni un patrón. Un patrón tiene la forma C-x(2,4)-[DE]-{ "{P}" }-H y cubre al menos un residuo.
sequences-stray-character = La línea { $line } de { $source } tiene { $character } en "{ $text }". { $advice }

sequences-character = "{ $character }"
sequences-character-number = el carácter { $number }
sequences-character-space = un espacio
sequences-character-tab = un tabulador
sequences-character-quote = una comilla

sequences-advice-error-value = Si una hoja de cálculo dejó esto en lugar de un valor, corrige o quita la línea.
sequences-advice-table = Pon una tabla de marcadores en la opción markers. Una tabla de proteínas necesita una columna con las secuencias completas.
sequences-advice-save-as-fasta = Si es un alineamiento o FASTQ, guárdalo como FASTA.
sequences-advice-name = Escribe un marcador por línea y, si tiene nombre, ponlo antes de dos puntos, como Spiff: TECQ.
sequences-advice-header-line = Un encabezado FASTA debe empezar en su propia línea.
sequences-advice-add-header = Pon encima una línea como >nombre y se ignorarán los espacios.
sequences-advice-spaces = Si son varias secuencias, pon cada una en su propia línea. Si es una sola, quita los espacios.
sequences-advice-end-groups = Escribe solo los residuos del péptido, sin sus grupos terminales.
sequences-advice-repeats = En un patrón, las repeticiones van entre paréntesis, como C-x(2)-C.
sequences-advice-letters = Cada línea lleva una secuencia, solo de letras; pon # antes de un título o comentario.

sequences-name-too-long = La línea { $line } de { $source } tiene un nombre que supera el límite de { NUMBER($limit) } caracteres.
sequences-marker-too-long = La línea { $line } de { $source } tiene un marcador de { NUMBER($letters) } letras; el límite es { NUMBER($limit) }.
sequences-marker-far-too-long = La línea { $line } de { $source } tiene un marcador con demasiadas letras; el límite es { NUMBER($limit) }.
sequences-too-many-proteins = Hay más proteínas que el límite de { NUMBER($limit) }. Envía menos cada vez.
sequences-too-many-markers = Hay más marcadores que el límite de { NUMBER($limit) }. Envía menos cada vez.
sequences-too-much-work =
    Esta búsqueda es demasiado grande. El límite de residuos × letras de todos los marcadores es { NUMBER($limit) }. Con al menos { $residues ->
        [one] 1 residuo
       *[other] { $residues } residuos
    }, el marcador { $marker } lo supera. Envía menos cada vez.
sequences-proteome-over-limit = { $limit } { $advice }

sequences-gaps-dropped = Se quitaron los huecos del alineamiento (- y .), y no cuentan en las posiciones.
sequences-read-as =
    { $count ->
        [one] 1 entrada de { $source } se leyó como { $format }.
       *[other] { $count } entradas de { $source } se leyeron como { $format }.
    }
sequences-comments =
    { $count ->
        [one] La línea { $line } de { $source } es un comentario y se omitió.
       *[other] { $count } líneas de { $source } son comentarios y se omitieron. La primera es la línea { $line }.
    }
sequences-opening-skipped = Se omitió lo que hay antes de la primera entrada, en la línea { $line } de { $source }.
sequences-entry-length =
    { $count ->
        [one] La entrada de la línea { $line } de { $source } declara { NUMBER($stated) } letras, pero tiene { NUMBER($found) }.
       *[other] { $count } entradas no tienen la longitud que declaran. La primera, en la línea { $line } de { $source }, declara { NUMBER($stated) } letras, pero tiene { NUMBER($found) }.
    }
sequences-entry-without-sequence =
    { $count ->
        [one] La entrada de la línea { $line } de { $source } no tiene secuencia. Descárgala completa o como FASTA.
       *[other] { $count } entradas no tienen secuencia. La primera está en la línea { $line } de { $source }. Descárgalas completas o como FASTA.
    }
sequences-row-short =
    { $count ->
        [one] La fila de la línea { $line } de { $source } es más corta que el resto de su alineamiento, así que el archivo puede estar incompleto.
       *[other] { $count } filas son más cortas que el resto de su alineamiento, así que el archivo puede estar incompleto. La primera está en la línea { $line } de { $source }.
    }
sequences-pir-without-title =
    { $count ->
        [one] La línea { $line } de { $source }, "{ $text }", está donde PIR lleva un título, pero se leyó como residuos.
       *[other] { $count } registros tienen residuos donde PIR lleva un título, y se leyeron como residuos. El primero está en la línea { $line } de { $source }: "{ $text }".
    }
sequences-pir-punctuation =
    { $count ->
        [one] Se quitaron los signos ( ) , = y / del registro de la línea { $line } de { $source }.
       *[other] Se quitaron los signos ( ) , = y / de { $count } registros. El primero está en la línea { $line } de { $source }.
    }
sequences-profiles-skipped =
    { $count ->
        [one] Se omitió 1 perfil de { $source }: solo se pueden buscar patrones.
       *[other] Se omitieron { $count } perfiles de { $source }: solo se pueden buscar patrones.
    }
sequences-not-prosite =
    { $count ->
        [one] La línea { $line } de { $source } no es parte de una entrada PROSITE y se omitió.
       *[other] { $count } líneas de { $source } no son parte de una entrada PROSITE y se omitieron. La primera es la línea { $line }.
    }
sequences-lines-joined = { NUMBER($count) } líneas sin encabezado se unieron en una sola proteína, a partir de la línea { $line } de { $source }.
sequences-under-ruler = Las líneas { $line } a { $last } de { $source } se leyeron sin su regla como una sola secuencia, de longitud { $length }.
sequences-some-lines-joined = { NUMBER($count) } líneas sin encabezado parecen trozos de una secuencia y se unieron a sus vecinas. La primera es la línea { $line } de { $source }.
sequences-lines-apart =
    { $count ->
        [one] La línea { $line } de { $source } no parece un trozo de otra secuencia, así que se leyó como una proteína aparte. Para unir líneas, pon encima una como >nombre.
       *[other] { $count } líneas de { $source } no parecen trozos de otra secuencia, así que cada una se leyó como una proteína aparte. Para unirlas, pon encima una línea como >nombre.
    }
sequences-first-line-empty = La línea 1 está vacía, y la línea 1 es la proteína. Quítala si solo es un espacio en blanco.
sequences-maybe-proteome = Parece un conjunto de proteínas sin marcadores: la primera se leyó como la proteína y el resto, como marcadores. Para buscar en todas, envía los marcadores aparte.
sequences-maybe-wrapped = Parece una proteína partida en varias líneas, pero solo la primera se leyó como la proteína y el resto, como marcadores. Ponla en una sola línea o envía los marcadores aparte.
sequences-maybe-title = La línea { $line } de { $source }, "{ $text }", se leyó como la proteína. Si es un título, ponle # delante.
sequences-maybe-heading = La línea { $line } de { $source }, "{ $text }", se leyó como un marcador. Si es un encabezado o una observación, ponle # delante.
sequences-maybe-three-letter-codes = La línea { $line } de { $source }, "{ $text }", se leyó como un residuo por letra. Si son códigos de tres letras, escríbelos como Ala-Gly.
sequences-maybe-dna = Parece ADN o ARN. Se comparó letra por letra, sin traducir y en una sola hebra. Para usar ambas hebras y códigos IUPAC, activa la opción dna.
sequences-maybe-protein = Parece una proteína, pero se buscó como ADN. Si es una proteína, quita la opción dna.
sequences-marker-maybe-dna = La secuencia { DIGITS($marker) } parece ADN o ARN. Se comparó letra por letra, sin traducir y en una sola hebra.
sequences-protein-empty = La proteína está vacía.
sequences-proteins-empty =
    { $count ->
        [one] 1 proteína no tiene residuos.
       *[other] { $count } proteínas no tienen residuos.
    }
sequences-name-repeated = Hay más de una proteína llamada { $name }.
sequences-marker-empty = La secuencia { DIGITS($marker) } está vacía, así que tiene 0 errores en la posición 0.
sequences-x-is-plain = X es una letra simple en la secuencia { DIGITS($marker) }. Para indicar cualquier residuo, escríbela como el patrón { $pattern }

sequences-modifications-removed =
    { $count ->
        [one] Se quitaron las modificaciones de 1 marcador: en la línea { $line } de { $source }, "{ $text }" se leyó como { $reading }
       *[other] Se quitaron las modificaciones de { $count } marcadores. El primero está en la línea { $line } de { $source }, donde "{ $text }" se leyó como { $reading }
    }
sequences-flanks-removed =
    { $count ->
        [one] Se quitaron los residuos flanqueantes de 1 marcador: en la línea { $line } de { $source }, "{ $text }" se leyó como { $reading }
       *[other] Se quitaron los residuos flanqueantes de { $count } marcadores. El primero está en la línea { $line } de { $source }, donde "{ $text }" se leyó como { $reading }
    }
sequences-charges-removed =
    { $count ->
        [one] Se quitó la carga de 1 marcador: en la línea { $line } de { $source }, "{ $text }" se leyó como { $reading }
       *[other] Se quitaron las cargas de { $count } marcadores. El primero está en la línea { $line } de { $source }, donde "{ $text }" se leyó como { $reading }
    }
sequences-end-groups-removed =
    { $count ->
        [one] Se quitaron los grupos terminales de 1 marcador: en la línea { $line } de { $source }, "{ $text }" se leyó como { $reading }
       *[other] Se quitaron los grupos terminales de { $count } marcadores. El primero está en la línea { $line } de { $source }, donde "{ $text }" se leyó como { $reading }
    }
sequences-three-letter-read =
    { $count ->
        [one] 1 marcador usa códigos de tres letras: en la línea { $line } de { $source }, "{ $text }" se leyó como { $reading }
       *[other] { $count } marcadores usan códigos de tres letras. El primero está en la línea { $line } de { $source }, donde "{ $text }" se leyó como { $reading }
    }
sequences-motifs-read =
    { $count ->
        [one] 1 motivo se convirtió en patrón: en la línea { $line } de { $source }, "{ $text }" se leyó como { $reading }
       *[other] { $count } motivos se convirtieron en patrones. El primero está en la línea { $line } de { $source }, donde "{ $text }" se leyó como { $reading }
    }
sequences-oligo-marks-removed =
    { $count ->
        [one] Se quitaron espacios, extremos o etiquetas de 1 marcador: en la línea { $line } de { $source }, "{ $text }" se leyó como { $reading }
       *[other] Se quitaron espacios, extremos o etiquetas de { $count } marcadores. El primero está en la línea { $line } de { $source }, donde "{ $text }" se leyó como { $reading }
    }
sequences-oligos-reversed =
    { $count ->
        [one] 1 marcador va de 3′ a 5′ y se invirtió: en la línea { $line } de { $source }, "{ $text }" se leyó como { $reading }
       *[other] { $count } marcadores van de 3′ a 5′ y se invirtieron. El primero está en la línea { $line } de { $source }, donde "{ $text }" se leyó como { $reading }
    }
sequences-read-like-the-rest =
    { $count ->
        [one] 1 marcador admite dos lecturas, y se eligió según el resto de su lista: en la línea { $line } de { $source }, "{ $text }" se leyó como { $reading }
       *[other] { $count } marcadores admiten dos lecturas, y se eligió según el resto de su lista. El primero está en la línea { $line } de { $source }, donde "{ $text }" se leyó como { $reading }
    }
sequences-usual-reading =
    { $count ->
        [one] La línea { $line } de { $source }, "{ $text }", admite dos lecturas y se leyó como { $reading }. Para la otra, escribe { OR($others) }
       *[other] { $count } marcadores admiten dos lecturas. El primero, "{ $text }", en la línea { $line } de { $source }, se leyó como { $reading }. Para la otra lectura, escribe { OR($others) }
    }
sequences-labels =
    { $count ->
        [one] Se quitó la etiqueta "{ $text }" de la línea { $line } de { $source }.
       *[other] Se quitaron las etiquetas de { $count } líneas de { $source }. La primera es "{ $text }", en la línea { $line }.
    }
sequences-pattern-joined =
    { $count ->
        [one] La línea { $line } de { $source } continúa el patrón anterior y se unió a él.
       *[other] { $count } líneas de { $source } continúan el patrón anterior y se unieron a él. La primera es la línea { $line }.
    }

sequences-column = Los marcadores son de la columna { $sequence } de { $source }.
sequences-columns = Los marcadores son de la columna { $sequence } de { $source } y sus nombres, de la columna { $name }.
sequences-protein-column = Las proteínas son de la columna { $sequence } de { $source }.
sequences-rows-above-header =
    { $count ->
        [one] La línea { $line } de { $source } está encima del encabezado y se omitió.
       *[other] { $count } filas de { $source } están encima del encabezado y se omitieron. La primera es la línea { $line }.
    }
sequences-rows-without-marker =
    { $count ->
        [one] La línea { $line } de { $source } no tiene marcador y se omitió.
       *[other] { $count } filas de { $source } no tienen marcador y se omitieron. La primera es la línea { $line }.
    }
sequences-header-repeated =
    { $count ->
        [one] La línea { $line } de { $source } repite el encabezado y se omitió.
       *[other] { $count } filas de { $source } repiten el encabezado y se omitieron. La primera es la línea { $line }.
    }
sequences-rows-left-out =
    { $count ->
        [one] 1 fila de { $source } no se pudo leer y se omitió.
       *[other] { $count } filas de { $source } no se pudieron leer y se omitieron.
    }
