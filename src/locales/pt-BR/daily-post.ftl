daily-post-title = Jogos do dia { $date }
daily-post-answer = A resposta era **{ $answer }**
daily-post-players =
    { $played ->
        [one] { NUMBER($played) } jogou
       *[other] { NUMBER($played) } jogaram
    } e { $solved ->
        [0] ninguém acertou.
        [one] { $solved } acertou.
       *[other] { $solved } acertaram.
    }
daily-post-winner =
    { $medal } { $name } · { $turns ->
        [false]
            { $cost ->
                [0] nenhum palpite perdido
                [one] { $cost } palpite perdido
               *[other] { $cost } palpites perdidos
            }
       *[true]
            { $cost ->
                [one] { $cost } palpite
               *[other] { $cost } palpites
            }
    }
daily-post-more =
    { $more ->
        [one] E mais { $more } vencedor.
       *[other] E mais { $more } vencedores.
    }
daily-post-footer = Os jogos de hoje estão prontos. Só você vê seu tabuleiro.
daily-post-play = { $game } de hoje
daily-revealed = As respostas desta data foram postadas antes de o fuso horário do servidor mudar, então os jogos do dia já acabaram. Tente de novo quando a data mudar.

today-title = { $game } · Jogo de hoje
today-column =
    { $turns ->
        [false] Perd.
       *[true] Palp.
    }
today-counts =
    { $turns ->
        [false] Quem venceu sem dica, por menos palpites perdidos.
       *[true] Quem venceu sem dica, por menos palpites.
    }
today-empty = Ainda não há ninguém aqui. Vença o jogo do dia sem dica:
today-has-no-daily = Não há jogo do dia de { AND($games) }, então não há ranking de hoje. Tente period:week.

settings-option-daily-channel = here posta os resultados de cada dia neste canal, à meia-noite; off desliga
settings-daily = Resumo do dia
settings-daily-off =
    Desligado.
    > Ligue com `/settings daily-channel:here`
settings-daily-on =
    Em { $channel } à meia-noite, se alguém tiver jogado.
    > Desligue com `/settings daily-channel:off`
settings-daily-set =
    { $on ->
        [true] Os jogadores, vencedores e respostas de cada dia serão postados aqui quando a data mudar.
       *[false] Não haverá mais resumos do dia.
    }
settings-daily-forbidden = Não posso postar neste canal, então nada mudou. Me dê aqui as permissões Ver canal, Enviar mensagens (num tópico, Enviar mensagens em tópicos) e Inserir links, e tente de novo.
