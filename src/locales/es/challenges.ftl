challenge-command = Carreras, duelos y tareas con nota: los mismos problemas, con tiempo límite
challenge-command-start = Inicia una carrera, un duelo (con opponent) o una tarea (con due)
challenge-command-list = Los desafíos abiertos aquí
challenge-command-results = Posiciones o notas; para docentes, con registro de notas
challenge-command-end = Termina un desafío antes de su plazo
challenge-command-extend = Da más tiempo para una tarea, a todos o a un estudiante
challenge-option-game = A qué jugar
challenge-option-rounds = Cuántos problemas: por defecto, 3 de Mastermind o 5 de los demás
challenge-option-minutes = Cuánto dura: por defecto, 10 una carrera y 30 un duelo
challenge-option-opponent = Lo convierte en un duelo con esta persona
challenge-option-due = Lo convierte en tarea, que vence al final de este día: por ejemplo 2027-01-15 o Friday
challenge-option-name = Cómo se llamará
challenge-option-deck = Ahorcado y test: el mazo del que salen las palabras
challenge-option-topic = Ecuaciones: qué practicar; por defecto, factorización
challenge-option-file = Ecuaciones: las tuyas, una por fila
challenge-option-which = Qué desafío, si no es el último de este canal
challenge-option-format = El formato del registro de notas: archivo CSV o libro de Excel
challenge-option-homework = Qué tarea
challenge-option-later = La nueva fecha o día de la semana: 2027-01-15, Friday
challenge-option-pupil = Solo para este estudiante
challenge-help = Los mismos problemas para todos, en privado y con tiempo límite. Es una carrera, un duelo con `opponent:` o una tarea con nota con `due:`. `results` da las posiciones y el registro de notas.

challenge-title = Desafíos
challenge-race = Carrera
challenge-duel = Duelo
challenge-homework = Tarea
mode-challenge = Desafío
challenge-hidden-player = Jugador oculto
challenge-someone = Alguien

challenge-puzzles =
    { $rounds ->
        [one] { $rounds } problema, en privado y sin pistas.
       *[other] { $rounds } problemas, en privado y sin pistas.
    }
homework-questions =
    { $rounds ->
        [one] { $rounds } pregunta, que se responde en privado.
       *[other] { $rounds } preguntas, que se responden en privado.
    }
challenge-from-deck = Mazo: { $deck }
challenge-from-topic =
    Tema: { $topic ->
       *[factorising] factorización
        [completing-the-square] completar el cuadrado
        [formula] la fórmula general
        [discriminant] el discriminante
    }
challenge-ends = Termina { $relative }.
challenge-due = Entrega: { $deadline } ({ $relative }).
challenge-ended = Terminó: { $deadline }.
challenge-started-by = Lo inició { $name }
challenge-versus = **{ $starter }** contra **{ $opponent }**
challenge-invitation = { $opponent }, te han desafiado a un duelo.
challenge-ranking = Gana quien resuelva más. Si hay empate, cuentan los intentos y luego el tiempo.
challenge-marks-private = Tus notas solo las ves tú y tus docentes. El tiempo no cuenta.
challenge-cannot-post = No puedo publicar en este canal, así que este mensaje no cambiará solo. Sus botones lo actualizan y, al final, muestran los resultados.
challenge-column-guesses = Int.
challenge-column-time = Dur.
challenge-more-players =
    { $players ->
        [one] y { $players } jugador más
       *[other] y { $players } jugadores más
    }
challenge-nobody = Nadie ha jugado.
challenge-nobody-solved = Nadie resolvió ningún problema.
challenge-declined = El duelo fue rechazado.
challenge-stopped = Uno de sus jugadores lo terminó antes de tiempo, así que no cuenta para ninguna clasificación.
challenge-forfeited = Un jugador se retiró antes del final, así que el otro gana por abandono.
challenge-podium-line =
    { $guesses ->
        [one] { $medal } **{ $name }**: { $solved } de { $rounds }, en { $guesses } intento y { $time }
       *[other] { $medal } **{ $name }**: { $solved } de { $rounds }, en { $guesses } intentos y { $time }
    }
challenge-homework-closed = Esta tarea está cerrada. Usa el botón para ver tus notas y las soluciones.
challenge-results-posted = Ha terminado. Los resultados están más abajo en este canal.
challenge-play = Jugar
challenge-refresh = Posiciones
challenge-decline = Rechazar
challenge-rematch = Revancha
challenge-answers = Respuestas
challenge-marks = Notas y soluciones
challenge-file-read =
    { $questions ->
        [one] Se asignó { $questions } pregunta de tu archivo. El archivo y las respuestas no se muestran en el canal.
       *[other] Se asignaron { $questions } preguntas de tu archivo. El archivo y las respuestas no se muestran en el canal.
    }

attempt-heading = Problema { $number } de { $rounds } · termina { $relative }
attempt-solved =
    { $guesses ->
        [one] ✅ Problema { $number } resuelto en { $guesses } intento: { $answer }
       *[other] ✅ Problema { $number } resuelto en { $guesses } intentos: { $answer }
    }
attempt-failed = ❌ Problema { $number } sin resolver. Verás su respuesta al final.
homework-heading = Pregunta { $number } de { $rounds } · vence { $relative }
homework-solved =
    { $guesses ->
        [one] ✅ Pregunta { $number } resuelta en { $guesses } intento: { $answer }
       *[other] ✅ Pregunta { $number } resuelta en { $guesses } intentos: { $answer }
    }
homework-failed = ❌ Pregunta { $number } sin resolver. Verás su respuesta al terminar el plazo.
attempt-late = ⏰ El plazo ya terminó, así que eso llegó tarde y no se corrigió.
attempt-finished = Terminaste: resolviste **{ $solved } de { $rounds }**. Verás las respuestas { $relative }.
attempt-so-far = Hasta ahora has resuelto **{ $solved } de { $rounds }**. Verás las respuestas { $relative }.
attempt-result = Resolviste **{ $solved } de { $rounds }**.
attempt-none = No jugaste.
attempt-working = Ver los pasos de una pregunta
attempt-working-title = Pregunta { $number }
attempt-no-hints = En un desafío no hay pistas.
attempt-give-up = ¿Te rindes aquí y pasas a lo siguiente? No podrás volver atrás.
unranked-challenge = Solo cuenta para su desafío.
attempt-button = Desafío, n.º { $number }
attempt-over = Eso no se jugó: ya lo terminaste, o su plazo venció.
attempt-secret = Otras personas aún buscan esa respuesta, así que no se jugó ni se mostró.
attempt-resent = Esa era la respuesta del problema anterior, así que no gastaste un intento. Para probarla en este, usa los botones del tablero.

question-answer = Responder
question-form-title = Responde la pregunta
question-form-label = Tu respuesta
question-wrong = ❌ { $answer }: { $feedback }
question-tries-left =
    { $tries ->
        [one] **Queda { $tries } intento**
       *[other] **Quedan { $tries } intentos**
    }
question-repeated = Ya habías dado esa respuesta, así que no te costó nada.

challenge-list-title = Desafíos abiertos
challenge-list-empty = No hay desafíos abiertos en este canal. Inicia uno con /challenge start.
challenge-list-line = **{ $title }** en { $channel }, termina { $relative }
challenge-list-more = … y { NUMBER($more) } más.
challenge-choose-play = Jugar uno
challenge-choose-results = Ver otro desafío
challenge-older = Desafíos anteriores…
challenge-choose-end = Elige cuál terminar
challenge-which-to-end = Hay varios desafíos abiertos. ¿Cuál debe terminar ahora?
challenge-has-ended = “{ $title }” ha terminado.
challenge-none = En este canal no ha habido desafíos. Inicia uno con /challenge start.
challenge-none-to-end = En este canal no hay ningún desafío abierto que puedas terminar.
challenge-none-named = Aquí no hay ningún desafío llamado “{ $name }”. /challenge list muestra los abiertos.

marks-finished = Terminaron ({ $players })
marks-started = Empezaron ({ $players })
marks-missing = Sin empezar ({ $players })
marks-missing-key = Sin empezar: hicieron otra tarea de su canal en este periodo y no han empezado esta.
marks-player = { $name } { $solved }/{ $rounds }
marks-extended = { $text } · plazo propio { $relative }
marks-deleted =
    { $pupils ->
        [one] Las notas de { $pupils } estudiante se borraron a petición suya y cuentan como 0.
       *[other] Las notas de { $pupils } estudiantes se borraron a petición suya y cuentan como 0.
    }
marks-nobody = Nadie
marks-hardest = Las menos resueltas
marks-hardest-line = Pregunta { $number } (× { $times })
marks-slips = Errores más comunes
marks-slips-line = { $slip } (× { $times })

challenge-gone = Ese desafío ya no está guardado.
challenge-full = Este desafío ya tiene { $players } jugadores, que es el máximo.
challenge-too-many = Tienes { $most } desafíos abiertos en este servidor, que es el máximo. Espera a que termine uno o usa /challenge end.
challenge-too-few =
    { $puzzles ->
        [one] Solo hay { $puzzles } problema para elegir, y no basta para { $rounds } rondas.
       *[other] Solo hay { $puzzles } problemas distintos para elegir, y no bastan para { $rounds } rondas.
    }
challenge-file-too-long = Ese archivo tiene { $questions } preguntas, y en un desafío caben { $most }. Acórtalo o usa solo las primeras con rounds:.
challenge-option-for-other-game = La opción { $option }: es para game:{ $game }. Quítala o elige ese juego.
challenge-options-clash = Indica { $one }: o { $other }:, pero no ambas.
challenge-not-yours-to-end = Solo puede terminar un desafío quien lo inició o quien gestiona el servidor.
homework-for-teachers = Las tareas las asignan los docentes y quien tiene el permiso Gestionar servidor. Quita due: para iniciar una carrera.
marks-for-teachers = Eso es para los docentes de esta tarea y para quien tiene el permiso Gestionar servidor.
duel-with-self = Para un duelo hace falta otra persona. Quita opponent: para jugar contra el reloj.
duel-with-bot = Un bot no puede jugar. Elige a una persona como rival.
duel-not-yours = Ese duelo es entre otras dos personas. Puedes iniciar el tuyo con /challenge start.
duel-not-yours-to-decline = Solo puede rechazarlo la persona desafiada. Quien lo inició puede usar /challenge end.
duel-begun = Ya viste un problema, así que es tarde para rechazarlo.
rematch-impossible = Ese duelo no se puede repetir. Inicia otro con /challenge start.
rematch-begun = La revancha ya empezó.
due-unreadable = No entiendo “{ $text }” como fecha. Escribe un día de la semana en inglés (Friday) o una fecha como { $example }.
due-ambiguous = “{ $text }” puede ser { $one } o { $other }. Escribe la fecha que quieres, con ese formato.
due-out-of-range = Entendí “{ $text }” como { $date }. Una tarea vence hoy como mínimo y dentro de { $days } días como máximo.
extend-done = **{ $title }** vence ahora el { $deadline }.
extend-done-for-one = **{ $name }** tiene hasta el { $deadline } para **{ $title }**. Avísale: la encontrará en `/challenge list`.
extend-answers-seen = ⚠️ Todos tienen las mismas preguntas, y la clase puede ver sus respuestas desde el primer plazo.
extend-answers-first = ⚠️ Todos tienen las mismas preguntas, y los demás verán sus respuestas desde el { $deadline }.
extend-own-answer-seen = Cada estudiante tiene sus propias preguntas. Quien tenía una abierta al vencer el plazo puede haber visto su solución.
extend-news = Esta tarea tiene un plazo nuevo.
extend-which = Hay varios desafíos llamados «{ $name }». Elige uno de las sugerencias al escribir.
extend-bot = Un bot no tiene tareas. Elige a un estudiante, o quita pupil: para dar más tiempo a todos.
extend-homework-only = Solo se pueden ampliar las tareas. Para seguir compitiendo, inicia otra carrera.
extend-earlier = Esa tarea ya vence más tarde, el { $date }. Para cerrarla antes, usa /challenge end.
