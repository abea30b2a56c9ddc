challenge-shut-out = Não estou neste tópico privado, então não posso postar os resultados aqui. Me mencione aqui numa mensagem para me adicionar, ou me dê a permissão Gerenciar tópicos.
settings-daily-shut-out = Não estou neste tópico privado e não posso postar aqui, então nada mudou. Me mencione aqui numa mensagem para me adicionar, ou me dê a permissão Gerenciar tópicos. Depois tente de novo.
settings-refused = ⚠️ Posts que o Discord recusou
settings-refused-post =
    { $channel }, { $when }: { $cause ->
        [hidden] Não consigo vê-lo. Me dê lá a permissão Ver canal. Se for um tópico privado, me mencione nele ou me dê a permissão Gerenciar tópicos.
        [forbidden] Não posso postar lá. Me dê as permissões Enviar mensagens (num tópico, Enviar mensagens em tópicos) e Inserir links.
        [locked] O tópico está trancado. Destranque-o ou use outro canal.
        [gone] Ele foi excluído. Use outro canal.
       *[other] Confira se o AutoMod me deixa postar lá, ou use outro canal.
    }
upload-gzipped = { $name } era grande demais para o Discord, então vai compactado, como { $name }.gz. Descompacte para abrir.
upload-left-out = { $name } era grande demais para o Discord, mesmo compactado, então não está aqui. Tente com partes menores, ou peça o arquivo a quem cuida deste bot.
