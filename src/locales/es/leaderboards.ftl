leaderboard-command = Los mejores jugadores de este servidor
leaderboard-option-game = La clasificación completa de un juego
leaderboard-option-by = Por qué criterio ordenar
leaderboard-option-period = Clasifica los retos diarios de hoy, o cuenta solo las victorias de esta semana o este mes
leaderboard-help =
    La liga semanal, y los mejores por puntuación, victorias o racha.
    { $rule }
leaderboard-title = Clasificación
leaderboard-choose = Ver una clasificación completa
leaderboard-previous = Anterior
leaderboard-next = Siguiente
leaderboard-page =
    Página { $page } de { $pages } · { $players ->
        [one] { NUMBER($players) } jugador
       *[other] { NUMBER($players) } jugadores
    }
leaderboard-page-unknown = No conozco esa página. Vuelve a usar /leaderboard.
leaderboard-own-rank = { $name } está en el puesto **{ $rank }** de { $players }.
leaderboard-not-on = { $name } no está en esta clasificación.
leaderboard-empty =
    { $by ->
        [streak] Nadie tiene una racha. Gana un reto diario:
        [score] Aún no hay nadie. Gana y guarda una puntuación:
       *[wins] Aún no hay nadie. Gana una partida que puntúe:
    }
leaderboard-none-saved = Aún no hay puntuaciones guardadas; guarda la tuya con `/stats`. Más victorias: { AND($winners) }.
leaderboard-winner = { $name } ({ $wins })
leaderboard-none-ranked =
    { $wins ->
        [one] Se ha ganado { $wins } partida, y `/stats` la cuenta. Para salir aquí, gana una partida que puntúe:
       *[other] Se han ganado { $wins } partidas, y `/stats` las cuenta. Para salir aquí, gana una partida que puntúe:
    }
leaderboard-counts =
    { $by ->
        [score] La mejor puntuación guardada de cada jugador.
        [streak] Retos diarios ganados en días seguidos.
       *[wins] Partidas que puntúan.
    }
leaderboard-counts-average = Partidas que puntúan. Med es la media de intentos por victoria.

ranking-title =
    { $game } · { $by ->
        [score] Mejor puntuación
        [streak] Racha diaria
       *[wins]
            { $period ->
                [week] Victorias de esta semana
                [month] Victorias de este mes
               *[all] Victorias
            }
    }
ranking-column =
    { $by ->
        [score] Ptos.
        [streak] Días
       *[wins] Vic.
    }
ranking-column-average = Med
ranking-column-name = Nombre
ranking-period-needs-wins = Un periodo solo se aplica a las victorias. Quítalo u ordena por victorias (by:wins).
ranking-unavailable = La clasificación de { AND($games) } no tiene { $by }. Ordena por victorias (wins).

stats-command = Partidas jugadas y ganadas, rachas y mejor puntuación
stats-option-user = De quién, si no son las tuyas
stats-help = Partidas jugadas y ganadas, rachas, mejor puntuación y una gráfica, tuyas o de otra persona.
stats-title = Estadísticas
stats-hidden = Esa persona mantiene sus resultados en privado.
stats-none = Aún no hay partidas terminadas.
stats-played = Jugadas: **{ $played }**, ganadas: **{ $won }** ({ $percent }%)
stats-rounds = Rondas del canal ganadas: **{ $won }**
stats-streak = Racha diaria: **{ $current }**, récord: **{ $best }**
stats-best = Mejor puntuación: **{ $score }**
stats-no-score = Sin puntuación guardada
stats-unsaved = Hay un nuevo récord sin guardar.
stats-counts =
    Partidas jugadas aquí, salvo las de práctica.
    Las rachas y puntuaciones son de este periodo.
stats-chart-text = Intentos necesarios. { $games }
stats-chart-game = { $game }: { $bars }.
stats-chart-bar =
    { $wins ->
        [one] { $wins } victoria en { $turns }
       *[other] { $wins } victorias en { $turns }
    }
stats-chart-title = Intentos para ganar
stats-chart-average = media: { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }
stats-chart-guesses = Intentos
stats-chart-wins = Victorias

score-save = Guardar puntuación
score-not-yours = No puedes guardar esa puntuación: no es tuya.
score-not-best = Esa puntuación no es un nuevo récord tuyo en este periodo, así que la clasificación no cambia.
