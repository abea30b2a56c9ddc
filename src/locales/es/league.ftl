## The weekly league

league-title = Liga semanal
league-column = Puntos
league-rule =
    Ganar da { $daily } puntos en un reto diario, { $round } en una ronda y { $solo } a solas. Carrera o duelo: { $contest }.
    Menos fallos dan más. Las rondas con anfitrión no dan nada.
    Como mucho { $limit } al día, más los retos diarios. Cada lunes empieza de cero.
league-ends = Esta semana termina { $when }.
league-dates = Del { $first } al { $last }
league-empty = Aún nadie tiene puntos. Un reto diario es lo que más da:
league-was-empty = Nadie ganó puntos esa semana.
league-earlier = Semana anterior
league-later = Semana siguiente
league-play = Jugar los retos
league-is-weekly = La liga cuenta todos los juegos, semana a semana. Quita el juego y el periodo, u ordena por victorias (wins).
league-champions =
    { $shared ->
        [true] 👑 Ganan la semana: **{ AND($names) }** · puntos: { $points }
       *[false] 👑 Gana la semana: **{ AND($names) }** · puntos: { $points }
    }
league-earned =
    { $points ->
        [one] 🏆 **+{ $points } punto de liga** · { $total } esta semana
       *[other] 🏆 **+{ $points } puntos de liga** · { $total } esta semana
    }
league-earned-round = 🏆 Puntos de liga: { $earners }
league-earned-hosted = Las rondas con anfitrión no dan puntos de liga.
league-earned-hidden = Te has ocultado, así que ninguna clasificación muestra esta victoria. `/privacy show` lo cambia.
league-limit = El límite es de { $limit } puntos al día. Los de los retos diarios se suman aparte.
leaderboard-overview = Los mejores de cada juego
leaderboard-hidden = Te has ocultado, así que no apareces en ninguna clasificación. `/privacy show` lo cambia.
leaderboard-new-term = El { $date } empezó un periodo nuevo. Las partidas anteriores no cuentan aquí.

## /daily, and mentions in the daily post

daily-command = Los retos de hoy, tu racha y quién va primero
daily-help = Los retos de hoy, iguales para todo el servidor, con tu racha y quién va primero.
today-state =
    { $state ->
        [open] ▶️ Ya empezaste. Termínalo hoy.
        [won] ✅ Lo resolviste.
        [lost] ❌ Tu intento de hoy terminó.
       *[new] 🆕 Listo para ti.
    }
today-no-streak = Gánalo para empezar una racha.
today-no-leader = Aún nadie va primero.
today-no-server-streak = Gana un reto diario para empezar la racha del servidor.
today-next = Nuevos retos { $when }.
daily-server-streak =
    { $days ->
        [one] 📅 Racha del servidor: **{ $days } día**
       *[other] 📅 Racha del servidor: **{ $days } días**
    }
daily-mention-button = Mencionarme: sí/no
daily-mention =
    { $state ->
        [off] Ya no te mencionaré en el resumen diario. Pulsa el botón otra vez para que te mencione.
        [hidden] Te has ocultado, así que solo te mencionaré en el resumen diario después de /privacy show. Pulsa el botón otra vez para cancelarlo.
        [unposted] Aquí el resumen diario está desactivado. Te mencionaré si se activa. Pulsa el botón otra vez para cancelarlo.
       *[on] Te mencionaré en cada resumen diario. Pulsa el botón otra vez para cancelarlo.
    }
