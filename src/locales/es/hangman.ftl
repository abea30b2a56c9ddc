hangman-command = Adivina una palabra, letra por letra
hangman-option-guess = Una letra o la palabra entera
hangman-option-mode = Individual, el reto diario, una ronda para el canal o una con tu propia palabra
hangman-option-difficulty = Si la palabra es más o menos conocida
hangman-option-length = Cuántas letras tiene la palabra; la ronda no puntúa
hangman-option-deck = Uno de los mazos de vocabulario de este servidor
hangman-help = Adivina mi palabra antes de perder tus 6 intentos. Fallar una letra cuesta 1, y una vocal, 2. Toca las letras o escribe `guess:`. En `mode:` hay un reto diario, una ronda para todo el canal y otra con tu propia palabra. Con `deck:` juegas el vocabulario de una clase.

hangman-good = ¡Bien! Acertaste:
hangman-hinted = Aquí tienes una letra:
hangman-wrong-letter = ¡Uy! Esa letra no está en mi palabra:
hangman-wrong-word = ¡Uy! Esa no es mi palabra:
hangman-invalid = ¡Uy! Eso no es válido:
hangman-repeated-letter = ¡Uy! Ya probaste esa letra:
hangman-repeated-word = ¡Uy! Ya probaste esa palabra:
hangman-repeated-invalid = ¡Uy! Ya probaste eso, y no es válido:
hangman-vowel-cost = Fallar una vocal cuesta 2 intentos.
hangman-invalid-cost = Prueba una letra o una palabra tan larga como la mía. Eso costó 1 intento.
hangman-not-played = No había ninguna ronda abierta, así que ese intento no se jugó.
hangman-came-back = Esta partida sigue abierta. Para jugar en solitario, escribe `/hangman mode:solo`.

hangman-length =
    { $length ->
        [one] { $length } letra
       *[other] { $length } letras
    }
hangman-left =
    { $left ->
        [one] Queda { $left } intento
       *[other] Quedan { $left } intentos
    }
hangman-missed = Fallos: { $letters }
hangman-shown-invalid = (no válido)
hangman-shown-unfit = (una palabra)
hangman-clue = Definición: { $clue }
hangman-difficulty =
    { $difficulty ->
        [easy] Fácil
       *[hard] Difícil
    }
hangman-tap = Toca una letra. En **{ $more }** hay más teclas, como Resolver.
hangman-anyone-taps = Cualquiera puede tocar una letra. En **{ $more }** hay más teclas, como Resolver.
hangman-type = Toca Resolver para escribir una letra o la palabra.
hangman-back = Volver
hangman-solve = Resolver
hangman-solve-label =
    { $typed ->
        [true] Una letra o la palabra entera ({ $length })
       *[false]
            { $length ->
                [one] La palabra, de { $length } letra
               *[other] La palabra, de { $length } letras
            }
    }

hangman-someone = Alguien
hangman-who-guessed = **{ $name }** probó { $guess }.
hangman-who-hinted = **{ $name }** usó la pista.
hangman-found = **{ $name }** encontró { $finds }
hangman-the-word = la palabra
hangman-again =
    { $hinted ->
        [true] { $guess } fue la pista, así que no costó nada.
       *[false] **{ $name }** ya probó { $guess }, así que no costó nada.
    }
hangman-again-invalid = Eso ya se probó, y no es válido. Esta vez no costó nada.
host-form-title = Propón una ronda de Ahorcado
host-form-label = Tu palabra secreta
host-form-description = Palabra o frase de hasta { $most } letras, para que otros la adivinen.

hangman-won = ¡Muy bien, ganaste!
hangman-score = Tu puntuación total en esta partida es: { DIGITS($score) }
hangman-score-key =
    Puntuación: { $left ->
        [one] { $left } intento restante
       *[other] { $left } intentos restantes
    } × { $letters ->
        [one] { $letters } letra distinta
       *[other] { $letters } letras distintas
    }.
hangman-lost = Lo siento, te quedaste sin intentos. La palabra era: { $word }
hangman-ended = { $how } La palabra era: { $word }
hangman-definition = { $headword } ({ $part }): { $gloss }
hangman-best = Esta puntuación supera todas las que guardaste en este periodo. ¿La guardas en la clasificación?
hangman-not-now = Ahora no
hangman-saved = Guardado. Consulta `/leaderboard by:score`.
hangman-not-saved = No se guardó. `/stats` aún puede guardar tu puntuación más alta.
hangman-solved =
    { $left ->
        [one] Resuelto con { $left } intento de sobra
       *[other] Resuelto con { $left } intentos de sobra
    }
hangman-unsolved = Hoy quedó sin resolver

guess-mark-alone = Un signo vocálico o de tono no se juega solo. Escribe la letra que lo lleva, o la palabra entera.
hangman-other-alphabet = { $letter } no está en el alfabeto de esta ronda, así que no se jugó. ¿Tienes el teclado en otro idioma?
hangman-double-click = Pareció un doble clic, así que la letra no se jugó. Púlsala otra vez para jugarla.
hangman-hint-used = Ya se usó la única pista de esta ronda.
hangman-hint-last = Solo falta una letra, y una pista nunca revela la última.
hangman-no-such-length =
    { $length ->
        [one] Ninguna palabra de la lista tiene { $length } letra; prueba con { OR($nearest) }.
       *[other] Ninguna palabra de la lista tiene { $length } letras; prueba con { OR($nearest) }.
    }
hangman-daily-has-no-deck = El reto diario es igual para todos. No indiques mazo.
host-chooses-word = El anfitrión elige la palabra, así que no indiques dificultad, longitud ni mazo.
host-word-kept = Aquí hay otra ronda abierta, así que “{ $word }” no se usó ni se mostró. Cuando termine, pulsa el botón para proponer tu palabra.
host-word-unfit = Esa palabra no es adecuada para una clase. Vuelve a usar /hangman mode:host y elige otra.
host-word-unplayable =
    { $fault ->
        [letterless] Esa palabra no tiene letras que adivinar.
        [underscore] Esa palabra tiene un guion bajo, que parecería una letra oculta.
       *[long] Esa palabra tiene más de { $most } letras, o demasiados signos entre ellas.
    } Vuelve a usar /hangman mode:host y elige otra.

words-loaded =
    { $count ->
        [one] { DIGITS($count) } palabra cargada.
       *[other] { DIGITS($count) } palabras cargadas.
    }
