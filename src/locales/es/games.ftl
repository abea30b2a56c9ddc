hangman-title = Ahorcado
mastermind-title = Mastermind
option-private = Deja la partida fuera del canal: solo tú la ves

mode-daily = Reto diario
mode-practice = Práctica
mode-channel = Ronda del canal
mode-host = Ronda con anfitrión
mode-dated = { $mode } { $date }
game-solo = Partida individual
game-private = Partida privada

board-owner =
    { $players ->
        [others] Anfitrión: { $name }
        [everyone] La inició { $name }
       *[owner] { $name }
    }
board-outdated = { $game } sigue en un mensaje más reciente.
board-resumed = Esta partida ya estaba abierta. Sigue jugando o ríndete para empezar otra.
board-streak =
    { $current ->
        [one] 🔥 Racha: **{ $current } día** (récord: { $best })
       *[other] 🔥 Racha: **{ $current } días** (récord: { $best })
    }
guesses-left =
    { $guesses ->
        [one] Queda { $guesses } intento
       *[other] Quedan { $guesses } intentos
    }
ended-by-date = Ya pasó la fecha de este reto diario.
ended-round = Se dio por terminada la ronda.
ended-before-move = Te rendiste antes de jugar, así que esta partida no cuenta.
ended-gave-up = Te rendiste.

unranked-practice = No puntúa: es una práctica.
unranked-channel = No puntúa: es una ronda del canal.
unranked-host = No puntúa: es una ronda con anfitrión.
unranked-hint = No puntúa: se usó una pista.
unranked-level = No puntúa: solo cuenta el nivel clásico.
unranked-length = No puntúa: se eligió la longitud.

button-hint = Pista
button-give-up = Rendirme
button-end-round = Terminar ronda
button-restart = Rendirme e ir a { $level }
button-again = Jugar otra vez
button-share = Compartir
button-play = Jugar { $game }
button-play-daily = Jugar el reto diario
button-start-own = Empezar la mía
button-start-new = Nueva partida
button-cancel = Cancelar

confirm-give-up = ¿Te rindes? Cuenta como derrota.
confirm-give-up-unplayed = ¿Te rindes? No has hecho ninguna jugada, así que esta partida no contará.
confirm-give-up-daily = ¿Te rindes? Hoy no tendrás otra oportunidad y, si llevas una racha, la pierdes.
confirm-give-up-yes = Sí, me rindo
confirm-end-round =
    { $secret ->
        [code] ¿Terminar la ronda para todos y mostrar el código?
       *[word] ¿Terminar la ronda para todos y mostrar la palabra?
    }
confirm-end-round-yes = Sí, terminarla
confirm-hint = ¿Quieres una pista? Esta partida ya no contará para clasificaciones ni rachas.
confirm-hint-unranked = ¿Quieres una pista?
confirm-hint-yes = Sí, dame una pista
confirm-no = Seguir jugando
confirm-round-goes-on = La ronda continúa.

route-round-began = Ha empezado una ronda en este canal desde tu última jugada.
route-game-over = Tu última partida ya terminó.
route-round-open = Aquí ya hay una ronda abierta. Podrás proponer otra cuando termine.
route-other-options = La partida abierta no coincide con las opciones que escribiste. Se puede empezar otra cuando termine.
route-round-won = { $winner } acaba de ganar esa ronda.
route-round-over = Esa ronda acaba de terminar.
route-date-passed = Tu reto diario terminó: ya pasó su fecha.
route-which = No se jugó nada. ¿Para qué partida es?
route-which-guess = No se jugó “{ $guess }”. ¿Para qué partida es?
route-free = No se jugó nada, y no te costó nada.
double-click = Pareció un doble clic, así que no se jugó en el nuevo problema. Pulsa otra vez para jugarlo.

secret-daily = Esa es la respuesta del reto diario de hoy, que otros aún están jugando. No se jugó ni se mostró. Para probarla en una partida tuya, iníciala con private:true.
secret-hosted =
    { $secret ->
        [code] Elegiste este código para que lo adivinen los demás, así que no se jugó ni se mostró.
       *[word] Elegiste esta palabra para que la adivinen los demás, así que no se jugó ni se mostró.
    }
secret-private = Esa es la respuesta de tu última partida privada. No se jugó ni se mostró. Para probarla en otra partida, iníciala primero.

game-gone = Esa partida ya no está guardada. Empieza otra con { $start }.
game-none-open = No tienes ninguna partida de { $game } abierta aquí. Empieza una con { $start }.
game-not-yours = Esa partida es de otra persona, pero puedes empezar la tuya.
daily-needs-server = El reto diario se juega en un servidor que haya añadido Labmate. Aquí puedes jugar una partida individual.
daily-second-try = Ya jugaste el reto diario de { $game } de hoy. El próximo llega en { $wait }.
minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
hours =
    { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    }
share-unfinished = Solo se puede compartir un reto diario terminado.
share-again = Ya compartiste este resultado.
round-needs-server = Las rondas del canal se juegan en un servidor que haya añadido Labmate. Aquí puedes jugar una partida individual.
round-cannot-be-private = Una ronda del canal es para todos, así que no puede ser privada.
round-not-idle =
    { $minutes ->
        [one] Ahora solo puede terminar esta ronda quien la inició o un moderador. Cualquiera podrá tras { $minutes } minuto más sin intentos.
       *[other] Ahora solo puede terminar esta ronda quien la inició o un moderador. Cualquiera podrá tras { $minutes } minutos más sin intentos.
    }
round-wait-your-turn =
    { $seconds ->
        [one] Eso no se jugó. Tras fallar dos veces seguidas, espera a que juegue otra persona o a que pase { $seconds } segundo más.
       *[other] Eso no se jugó. Tras fallar dos veces seguidas, espera a que juegue otra persona o a que pasen { $seconds } segundos más.
    }
host-cannot-guess =
    { $secret ->
        [code] Tú elegiste este código, así que les toca adivinar a los demás.
       *[word] Tú elegiste esta palabra, así que les toca adivinar a los demás.
    }
host-round-over = Esa ronda ya terminó. Propón otra con /hangman mode:host.
host-offer = Aquí no hay ninguna ronda abierta, así que “{ $word }” no se jugó ni se mostró. ¿Quieres proponer una ronda con esa palabra?
host-offer-yes = Proponer la palabra
hangman-daily-is-fixed = El reto diario es igual para todos. No indiques dificultad ni longitud.
