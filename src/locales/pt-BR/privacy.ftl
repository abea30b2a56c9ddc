privacy-command = Seus dados, em todos os servidores
privacy-command-export = Receba num arquivo tudo o que o Labmate guarda sobre você
privacy-command-hide = Fique fora dos rankings e guarde suas estatísticas só para você
privacy-command-show = Volte a aparecer nos rankings
privacy-command-delete = Exclua seus jogos, pontuações e sequências
privacy-help = `export` exporta e `delete` exclui seus dados; `hide` oculta e `show` mostra você nos rankings.

privacy-hidden = Você está fora de todos os rankings, e só você vê suas estatísticas. /privacy show desfaz isso.
privacy-shown = Você voltou aos rankings, com todos os seus resultados.

privacy-export-title = Seus dados
privacy-export =
    { $games ->
        [1] Isto é tudo o que guardo sobre você, em todos os servidores: { $games } jogo.
       *[other] Isto é tudo o que guardo sobre você, em todos os servidores: { $games } jogos.
    }
privacy-export-note = Os segredos dos jogos abertos ficam de fora.

privacy-delete-title = Excluir todos os seus dados?
privacy-delete-question =
    Seus jogos, pontuações, sequências, notas de tarefas, baralhos próprios e progresso nos estudos são excluídos para sempre, em todos os servidores. Seu nome sai das rodadas de canal, e qualquer rodada em que você seja o anfitrião termina.

    Se você jogou o jogo do dia de hoje ou problemas de um desafio aberto, guardo o registro de que você os jogou até que terminem.
privacy-delete-yes = Excluir meus dados
privacy-kept = Nada foi excluído.
privacy-deleted =
    { $hidden ->
        [true] Seus dados foram excluídos, em todos os servidores. Você continua fora dos rankings; /privacy show remove isso também.
       *[false] Seus dados foram excluídos, em todos os servidores.
    }
