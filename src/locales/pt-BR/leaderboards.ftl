leaderboard-command = Os melhores jogadores deste servidor
leaderboard-option-game = O ranking completo de um jogo
leaderboard-option-by = O critério do ranking
leaderboard-option-period = Classifica os jogos de hoje, ou conta só as vitórias desta semana ou deste mês
leaderboard-help =
    A liga semanal, e os melhores por pontuação, vitórias ou sequência.
    { $rule }
leaderboard-title = Ranking
leaderboard-choose = Veja um ranking completo
leaderboard-previous = Anterior
leaderboard-next = Próxima
leaderboard-page = Página { $page } de { $pages } · { NUMBER($players) } jogadores
leaderboard-page-unknown = Não conheço essa página. Use /leaderboard de novo.
leaderboard-own-rank = { $name } está na posição **{ $rank }** de { $players }.
leaderboard-not-on = { $name } não está neste ranking.
leaderboard-empty =
    { $by ->
        [streak] Ninguém tem uma sequência. Vença um jogo do dia:
        [score] Ainda não há ninguém aqui. Vença e salve a pontuação:
       *[wins] Ainda não há ninguém aqui. Vença um jogo ranqueado:
    }
leaderboard-none-saved = Ainda não há pontuação salva; salve a sua com `/stats`. Mais vitórias: { AND($winners) }.
leaderboard-winner = { $name } ({ $wins })
leaderboard-none-ranked =
    { $wins ->
        [one] Já houve { $wins } vitória, que conta em `/stats`. Para entrar neste ranking, vença um jogo ranqueado:
       *[other] Já houve { $wins } vitórias, que contam em `/stats`. Para entrar neste ranking, vença um jogo ranqueado:
    }
leaderboard-counts =
    { $by ->
        [score] A melhor pontuação salva de cada jogador.
        [streak] Jogos do dia vencidos em dias seguidos.
       *[wins] Jogos ranqueados.
    }
leaderboard-counts-average = Jogos ranqueados. Méd é a média de palpites por vitória.

ranking-title =
    { $game } · { $by ->
        [score] Melhor pontuação
        [streak] Sequência de dias
       *[wins]
            { $period ->
                [week] Vitórias da semana
                [month] Vitórias do mês
               *[all] Vitórias
            }
    }
ranking-column =
    { $by ->
        [score] Pts
        [streak] Dias
       *[wins] Vit.
    }
ranking-column-average = Méd
ranking-column-name = Nome
ranking-period-needs-wins = O período só vale para vitórias. Tire-o ou classifique por vitórias (by:wins).
ranking-unavailable = O ranking de { AND($games) } não tem { $by }. Classifique por vitórias.

stats-command = Jogos, vitórias, sequências e melhor pontuação
stats-option-user = De quem, se não forem as suas
stats-help = Jogos, vitórias, sequências, melhor pontuação e um gráfico, seus ou de outra pessoa.
stats-title = Estatísticas
stats-hidden = Essa pessoa não mostra seus resultados.
stats-none = Nenhum jogo terminado ainda.
stats-played = Jogou **{ $played }**, venceu **{ $won }** ({ $percent }%)
stats-rounds = Vitórias em rodadas do canal: **{ $won }**
stats-streak = Sequência de dias **{ $current }**, recorde **{ $best }**
stats-best = Melhor pontuação **{ $score }**
stats-no-score = Sem pontuação salva
stats-unsaved = Há um novo recorde não salvo.
stats-counts =
    Jogos feitos aqui, exceto treinos.
    Sequências e pontuações são deste período.
stats-chart-text = Palpites necessários. { $games }
stats-chart-game = { $game }: { $bars }.
stats-chart-bar =
    { $wins ->
        [1] { $wins } vitória com { $turns }
       *[other] { $wins } vitórias com { $turns }
    }
stats-chart-title = Palpites até vencer
stats-chart-average = { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } em média
stats-chart-guesses = Palpites
stats-chart-wins = Vitórias

score-save = Salvar pontuação
score-not-yours = Essa pontuação não é sua, então você não pode salvá-la.
score-not-best = Essa pontuação não é um novo recorde seu neste período, então o ranking fica como está.
