discord-unknown-command = Esse não é um dos meus comandos. /help mostra a lista.
discord-unknown-button = Não conheço esse botão. Use o comando dele de novo.
discord-apology = Desculpe, algo deu errado do meu lado. Tente de novo daqui a pouco. Referência: { $reference }
bot-restarting = Estou reiniciando e não consegui terminar. Envie de novo daqui a um minuto.
discord-form-too-late = Demorou demais para abrir o formulário. Tente de novo.
discord-answered-elsewhere =
    { $audience ->
        [private] Respondi em modo privado.
       *[public] Respondi no canal.
    }

download-too-large = “{ $name }” passa do limite de { SIZE($limit) } por arquivo.
download-foreign = Não consegui baixar “{ $name }”: o endereço não é do Discord. Anexe de novo.
download-stalled = Não consegui baixar “{ $name }”: nada chegou por { NUMBER($seconds) } segundos. Anexe de novo.
download-too-slow = Não consegui baixar “{ $name }”: levou mais de { NUMBER($seconds) } segundos. Anexe de novo.
download-refused = Não consegui baixar “{ $name }”: o Discord respondeu com o status { DIGITS($status) }. Anexe de novo.
download-broken = Não consegui baixar “{ $name }”: a conexão com o Discord caiu. Anexe de novo.
upload-too-large = { $name } passa do limite de { SIZE($limit) } do Discord aqui, mesmo com gzip. Peça o arquivo a quem cuida deste bot.

message-empty = Essa mensagem não tem texto nem arquivo para ler.
message-many-sheets = Essa mensagem tem { NUMBER($count) } arquivos, e não sei qual resolver. Envie um deles com /quadratic.
message-many-sequence-files = Essa mensagem tem { NUMBER($count) } arquivos. Match aceita um ou dois: as proteínas e depois os marcadores.
message-file-only = Li “{ $name }”, e não o texto da mensagem.
message-two-files = Li “{ $proteins }” como as proteínas e “{ $markers }” como os marcadores.
message-code-markers = Li “{ $name }” como as proteínas, e o texto da mensagem formatado como código, como os marcadores.

help-command = O que cada comando faz, com um exemplo
help-help = Mostra esta página.
help-title = Labmate
help-introduction = Jogos e ferramentas para a aula, o estudo e a diversão. Digite um comando ou escolha um tema abaixo para ver exemplos.
help-menu = Escolha um tema
help-topic-start = Todos os comandos
help-topic-play = Jogar
help-topic-solve = Resolver e buscar
help-topic-teach = Dar aula
help-topic-data = Seus dados
help-messages-title = Em uma mensagem
help-messages = Clique com o botão direito ou segure uma mensagem com equações, sequências ou um arquivo e escolha **Apps** e **Solve** ou **Match**. Só você vê a resposta.
help-embeds-off = Se minhas respostas parecerem vazias, ative a exibição de anexos e prévias de links (embeds) nas Configurações de usuário do Discord, em Bate-papo.
help-privacy-policy = Política de privacidade: <{ $url }>
