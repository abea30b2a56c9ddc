daily-post-title = Los retos diarios del { $date }
daily-post-answer = La respuesta era **{ $answer }**
daily-post-players =
    { $played ->
        [one] Jugó { NUMBER($played) } persona
       *[other] Jugaron { NUMBER($played) } personas
    } y { $solved ->
        [0] nadie lo resolvió.
        [one] { $solved } lo resolvió.
       *[other] { $solved } lo resolvieron.
    }
daily-post-winner =
    { $medal } { $name } · { $turns ->
        [false]
            { $cost ->
                [0] ningún intento perdido
                [one] { $cost } intento perdido
               *[other] { $cost } intentos perdidos
            }
       *[true]
            { $cost ->
                [one] { $cost } intento
               *[other] { $cost } intentos
            }
    }
daily-post-more =
    { $more ->
        [one] Y { $more } ganador más.
       *[other] Y { $more } ganadores más.
    }
daily-post-footer = Los retos diarios de hoy están listos. Solo tú ves tu tablero.
daily-post-play = { $game } de hoy
daily-revealed = Las respuestas de esta fecha se publicaron antes de cambiar la zona horaria del servidor, así que sus retos diarios ya terminaron. Vuelve cuando cambie la fecha.

today-title = { $game } · Reto diario de hoy
today-column =
    { $turns ->
        [false] Perd.
       *[true] Int.
    }
today-counts =
    { $turns ->
        [false] Ganadores sin pistas, de menos a más intentos perdidos.
       *[true] Ganadores sin pistas, de menos a más intentos.
    }
today-empty = Aún no hay nadie. Gana el reto diario de hoy sin pistas:
today-has-no-daily = No hay reto diario de { AND($games) }, así que no hay clasificación de hoy. Prueba con period:week.

settings-option-daily-channel = here publica los resultados del día en este canal, a medianoche; off lo desactiva
settings-daily = Resumen diario
settings-daily-off =
    Desactivado.
    > Actívalo con `/settings daily-channel:here`
settings-daily-on =
    En { $channel } a medianoche, si alguien jugó.
    > Desactívalo con `/settings daily-channel:off`
settings-daily-set =
    { $on ->
        [true] Los jugadores, ganadores y respuestas de cada día se publicarán aquí cuando cambie la fecha.
       *[false] No habrá más resúmenes diarios.
    }
settings-daily-forbidden = No puedo publicar en este canal, así que no cambió nada. Dame aquí los permisos Ver canal, Enviar mensajes (en un hilo, Enviar mensajes en hilos) e Insertar enlaces, y vuelve a intentarlo.
