deck-command = Mazos de vocabulario: los de este servidor y los tuyos
deck-command-add = Añade un mazo: para el servidor si lo gestionas y, si no, para ti
deck-command-list = Muestra los mazos de este servidor y los tuyos
deck-command-show = Muestra las tarjetas de un mazo
deck-command-remove = Elimina un mazo
deck-option-name = Cómo se llamará; si ya hay un mazo con ese nombre, se reemplaza
deck-option-which = Qué mazo
deck-option-file = Una lista, texto exportado de Quizlet o Anki, un CSV o un libro de Excel; omítelo para pegar
deck-option-language = El idioma de los términos, que determina el teclado
deck-help = Vocabulario con definiciones, en cualquier alfabeto, de una lista, una exportación de Quizlet o Anki o un libro de Excel. Quienes gestionan el servidor añaden sus mazos, y cualquiera puede añadir los propios. Juega con `/hangman deck:` y corrige tarjetas con `/deck edit`.

deck-form-title = Añadir un mazo
deck-form-label = Tarjetas
deck-form-description = Un término por línea. Su definición, tras un tabulador o guion.
deck-form-example =
    ósmosis - movimiento del agua
    sitio activo - donde se une el sustrato

deck-summary =
    { $size ->
        [one] { $size } tarjeta, { $language }
       *[other] { $size } tarjetas, { $language }
    }
deck-more = … y { $more } más
deck-replaced =
    { $size ->
        [one] Reemplaza al mazo del mismo nombre, que tenía { $size } tarjeta.
       *[other] Reemplaza al mazo del mismo nombre, que tenía { $size } tarjetas.
    }
deck-language-wanted = Elige abajo el idioma de los términos, para que cada una de sus letras tenga tecla. Hasta entonces, letras como ñ y å cuentan como n y a.
deck-language-choose = Idioma de los términos
deck-language-option = { $language }
deck-play = Jugar
deck-swap = Invertir lados
deck-undo = Deshacer
deck-removed = Se eliminó el mazo “{ $name }”. Tienes un día para deshacerlo.
deck-undone-gone = Cambio deshecho. Ya no existe el mazo “{ $name }”.
deck-undone-back =
    { $size ->
        [one] Cambio deshecho. El mazo “{ $name }” está como antes, con { $size } tarjeta.
       *[other] Cambio deshecho. El mazo “{ $name }” está como antes, con { $size } tarjetas.
    }

deck-list-title = Mazos
deck-list-empty = Aún no hay mazos. Añade uno con `/deck add`.
deck-list-how = Juega uno con `/hangman deck:` o léelo con `/deck show`.
deck-listed =
    { $usual ->
        [true] - **{ $name }**: { $summary }. Se usa en las rondas que no indican mazo.
       *[false] - **{ $name }**: { $summary }
    }
deck-is-usual = Se usa en el reto diario y en las rondas que no indican mazo.
deck-cards-hidden = Por eso, solo quienes gestionan el servidor pueden ver sus tarjetas.
deck-make-usual = Usar en cada ronda
deck-page = Página { $page } de { $pages }
deck-previous = Anterior
deck-next = Siguiente

deck-subject-file = Ese archivo de palabras
deck-subject-pasted = Lo que pegaste
deck-for-managers = Solo quienes tienen el permiso Gestionar servidor pueden cambiar los mazos de un servidor. Crea los tuyos con /deck add.
deck-name-length = El nombre de un mazo tiene de 1 a { $most } caracteres.
deck-unknown = Aquí no hay ningún mazo “{ $name }”. Consulta /deck list.
deck-no-room = En un servidor caben como máximo { $decks } mazos y { SIZE($bytes) } de tarjetas. Elimina un mazo primero.
deck-not-kept = Desde entonces han cambiado tantos mazos que las tarjetas anteriores ya no se conservan. No se ha deshecho nada.
deck-changed = Ese mazo ha cambiado o este mensaje tiene más de un día, así que no se hizo nada. Consulta /deck list.
deck-changed-meanwhile = Ese mazo se estaba modificando en ese momento. Vuelve a intentarlo.
