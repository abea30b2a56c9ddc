mastermind-command = Descifra un código de fichas de colores
mastermind-command-guess = Haz un intento; si no tienes partida, empieza una
mastermind-command-start = Empieza una partida
mastermind-command-board = Muestra tu partida
mastermind-command-hint = Recibe un buen intento; la partida deja de puntuar
mastermind-command-giveup = Ríndete y mira el código
mastermind-option-code = Colores, como RGBY o rojo verde azul amarillo
mastermind-option-mode = Individual, el reto diario, práctica, una ronda del canal o una con tu código
mastermind-option-guess-mode = Para cuál de tus partidas es el intento
mastermind-option-level = easy no repite colores; hard tiene 5 fichas y 8 colores
mastermind-help = Descifra mi código de 4 colores en 10 intentos, escribiendo o con botones. En `start` hay reto diario, práctica y niveles; `board`, `hint` y `giveup` actúan sobre tu partida.

mastermind-opening =
    { $repeats ->
       *[true] Tengo un código de { $pegs } letras, formado a partir de { $colours } colores.
        [false] Tengo un código de { $pegs } letras, formado a partir de { $colours } colores. Ningún color se repite.
    }
mastermind-win = ¡Ganaste!
mastermind-miss =
    Todavía no. Obtienes { $black ->
        [one] { $black } ficha negra
       *[other] { $black } fichas negras
    } y { $white ->
        [one] { $white } ficha blanca
       *[other] { $white } fichas blancas
    }.
mastermind-lost = Te quedaste sin intentos.
mastermind-wrong-length =
    { $given ->
        [one] “{ $text }” tiene { $given } ficha. Elige { $pegs } colores de entre { AND($letters) }, como { $example }.
       *[other] “{ $text }” tiene { $given } fichas. Elige { $pegs } colores de entre { AND($letters) }, como { $example }.
    }
mastermind-unknown-colour = “{ $text }” contiene algo que no es uno de mis colores. Elige { $pegs } colores de entre { AND($letters) }, como { $example }.
mastermind-daily-is-classic = El reto diario es igual para todos, así que siempre es clásico. No indiques nivel.

mastermind-level =
    { $level ->
        [easy] Fácil
       *[classic] Clásico
        [hard] Difícil
    }
mastermind-key = ⚫ lugar correcto · ⚪ color correcto, en otro lugar
mastermind-practice-code = El código es ||{ $code }||
mastermind-next-row = ← aquí
mastermind-tap-or-type = Toca o escribe colores.
mastermind-tap-or-change = Toca colores, o cambia una ficha.
mastermind-tap-more = Toca { NUMBER($pegs) } más.
mastermind-tap-submit = Toca Enviar, o cambia una ficha.
mastermind-hint =
    { $fits ->
        [one] 💡 Pista: queda { $fits } código posible. Prueba `{ $code }`.
       *[other] 💡 Pista: quedan { $fits } códigos posibles. Prueba `{ $code }`.
    }
mastermind-took =
    { $guesses ->
        [one] Lo lograste en { $guesses } intento.
       *[other] Lo lograste en { $guesses } intentos.
    }
mastermind-code-was = El código era { $code }
mastermind-undo = Deshacer
mastermind-submit = Enviar
mastermind-review = Análisis

mastermind-shared-won = Descifrado en { NUMBER($turns) } de { NUMBER($guesses) } intentos
mastermind-shared-lost = Hoy quedó sin descifrar
mastermind-shared-clue =
    { $black ->
        [one] { NUMBER($black) } negra
       *[other] { NUMBER($black) } negras
    }, { $white ->
        [one] { NUMBER($white) } blanca
       *[other] { NUMBER($white) } blancas
    }

mastermind-review-title = Mastermind · Análisis
mastermind-review-unfinished = El análisis es para partidas terminadas con al menos un intento.
mastermind-review-fitted = Códigos posibles: { $before } → { $after }
mastermind-review-contradicted = ⚠️ Contradecía el resultado del intento { $clue }.
mastermind-review-same = ⭐ La pista habría sido la misma.
mastermind-review-hint = La pista habría sido `{ $code }`.
mastermind-review-note = Un intento que contradice un resultado anterior no puede ganar, aunque puede darte mucha información.

mastermind-colour-names =
    { $letter ->
       *[R] rojo, roja
        [G] verde
        [B] azul
        [Y] amarillo, amarilla
        [P] morado, morada, violeta, púrpura, purpura, lila
        [O] naranja, anaranjado, anaranjada, naranjo
        [T] marrón, marron, café, cafe
        [C] cian, celeste, turquesa
    }
mastermind-initial-unclear = En “{ $text }”, { $initial } puede ser { OR($colours) }. Escribe el nombre completo de los colores o usa las letras de los botones, como { OR($letters) }.

mastermind-anyone-taps = Cualquiera puede tocar o escribir.
mastermind-someone = Alguien
mastermind-who-guessed = **{ $name }** probó `{ $guess }`.
mastermind-who-hinted = **{ $name }** usó la pista.
mastermind-tried = Ese intento ya se probó, así que no costó nada.
mastermind-hint-used = Esta ronda ya usó su única pista. Guíate por los intentos anteriores.
mastermind-host-title = Propón una ronda de Mastermind
mastermind-host-label = Tu código secreto
mastermind-host-description =
    { $repeats ->
       *[true] { $pegs } de estas letras: { $colours }
        [false] { $pegs } de estas letras, sin repetir: { $colours }
    }
mastermind-host-offer = Aquí no hay ninguna ronda abierta, así que { $code } no se jugó ni se mostró. ¿Quieres proponer una ronda con ese código?
mastermind-host-yes = Proponer el código
mastermind-host-repeats = Un código fácil no repite colores. Elige otro, o usa el nivel clásico.
mastermind-host-round-over = Esa ronda ya terminó. Propón otra con /mastermind start mode:host.
