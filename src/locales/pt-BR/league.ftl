## The weekly league

league-title = Liga semanal
league-column = Pontos
league-rule =
    Vencer vale { $daily } pontos no jogo do dia, { $round } numa rodada e { $solo } num jogo solo. Corrida ou duelo: { $contest }.
    Menos erros valem mais. Rodadas com anfitrião não valem nada.
    No máximo { $limit } por dia, mais os jogos do dia. Toda segunda recomeça.
league-ends = Esta semana termina { $when }.
league-dates = De { $first } a { $last }
league-empty = Ninguém tem pontos ainda. O jogo do dia é o que mais vale:
league-was-empty = Ninguém ganhou pontos nessa semana.
league-earlier = Semana anterior
league-later = Semana seguinte
league-play = Jogos do dia
league-is-weekly = A liga conta todos os jogos, semana a semana. Tire o jogo e o período, ou classifique por vitórias.
league-champions =
    { $shared ->
        [true] 👑 Venceram a semana: **{ AND($names) }** · pontos: { $points }
       *[false] 👑 Venceu a semana: **{ AND($names) }** · pontos: { $points }
    }
league-earned =
    { $points ->
        [1] 🏆 **+{ $points } ponto na liga** · { $total } nesta semana
       *[other] 🏆 **+{ $points } pontos na liga** · { $total } nesta semana
    }
league-earned-round = 🏆 Pontos na liga: { $earners }
league-earned-hosted = Rodadas com anfitrião não valem pontos na liga.
league-earned-hidden = Você se ocultou, então nenhum ranking mostra esta vitória. `/privacy show` muda isso.
league-limit = O limite é de { $limit } pontos por dia. Os dos jogos do dia contam à parte.
leaderboard-overview = Os melhores de cada jogo
leaderboard-hidden = Você se ocultou, então não está em nenhum ranking. `/privacy show` muda isso.
leaderboard-new-term = Um novo período letivo começou em { $date }. Os jogos anteriores não contam aqui.

## /daily, and mentions in the daily post

daily-command = Os jogos de hoje, sua sequência e os líderes
daily-help = Os jogos de hoje, iguais para todo o servidor, com sua sequência e os líderes.
today-state =
    { $state ->
        [open] ▶️ Você começou. Termine hoje.
        [won] ✅ Você resolveu.
        [lost] ❌ Sua tentativa de hoje acabou.
       *[new] 🆕 Pronto para você.
    }
today-no-streak = Vença para começar uma sequência.
today-no-leader = Ainda não há líder.
today-no-server-streak = Vença um jogo do dia para começar a sequência do servidor.
today-next = Novos jogos { $when }.
daily-server-streak =
    { $days ->
        [1] 📅 Sequência do servidor: **{ $days } dia**
       *[other] 📅 Sequência do servidor: **{ $days } dias**
    }
daily-mention-button = Mencionar-me: sim/não
daily-mention =
    { $state ->
        [off] Não vou mais mencionar você no resumo do dia. Aperte o botão de novo para receber a menção.
        [hidden] Você se ocultou, então só vou mencionar você no resumo do dia depois de /privacy show. Aperte o botão de novo para parar.
        [unposted] O resumo do dia está desligado aqui. Vou mencionar você se ele for ligado. Aperte o botão de novo para parar.
       *[on] Vou mencionar você em cada resumo do dia. Aperte o botão de novo para parar.
    }
