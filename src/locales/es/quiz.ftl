quiz-title = Test
quiz-command = Empieza una carrera con un mazo: lee la definición y escribe el término
quiz-option-deck = El mazo del que salen las preguntas
quiz-help = Una carrera con un mazo: lee la definición y escribe el término, con dos intentos. Para un duelo o una tarea, usa `/challenge start game:quiz`.
quiz-feedback =
    { $slip ->
        [accent] Casi: revisa los acentos.
        [letter] Casi: falla una letra.
       *[wrong] No es eso.
    }
quiz-slip-name =
    { $slip ->
        [accent] acentos
        [letter] una letra mal
       *[wrong] otra respuesta
    }
quiz-needs-deck = Un test necesita un mazo. Elige uno con deck: o añade uno con /deck add.
quiz-no-clues = Ninguna tarjeta de “{ $name }” tiene definición, así que no hay nada que preguntar. Añade el mazo de nuevo con definiciones o juégalo con /hangman.
marks-cards = Tarjetas, y cuántos las sabían
