deck-command = Baralhos de vocabulário: os deste servidor e os seus
deck-command-add = Adicione um baralho: para o servidor, se você o gerencia, ou então para você
deck-command-list = Liste os baralhos deste servidor e os seus
deck-command-show = Veja os cartões de um baralho
deck-command-remove = Remova um baralho
deck-option-name = O nome do baralho; se já houver um com esse nome, ele é substituído
deck-option-which = Qual baralho
deck-option-file = Uma lista, texto exportado do Quizlet ou Anki, CSV ou planilha; deixe em branco para colar
deck-option-language = O idioma dos termos, que define o teclado
deck-help = Vocabulário com pistas, em qualquer alfabeto, de uma lista, uma exportação do Quizlet ou Anki ou uma planilha. Quem gerencia o servidor adiciona os baralhos dele, e todos podem adicionar os seus. Jogue com `/hangman deck:` e corrija cartões com `/deck edit`.

deck-form-title = Adicionar um baralho
deck-form-label = Cartões
deck-form-description = Um termo por linha. A pista pode vir após um tab ou um traço.
deck-form-example =
    osmose - movimento da água
    sítio ativo - onde o substrato se liga

deck-summary =
    { $size ->
        [one] { $size } cartão, { $language }
       *[other] { $size } cartões, { $language }
    }
deck-more = … e mais { $more }
deck-replaced =
    { $size ->
        [one] Ele substitui o baralho de mesmo nome, que tinha { $size } cartão.
       *[other] Ele substitui o baralho de mesmo nome, que tinha { $size } cartões.
    }
deck-language-wanted = Escolha abaixo o idioma dos termos, para que cada letra dele tenha uma tecla. Até lá, letras como ñ e å contam como letras sem acento.
deck-language-choose = Idioma dos termos
deck-language-option = { $language }
deck-play = Jogar
deck-swap = Inverter lados
deck-undo = Desfazer
deck-removed = O baralho “{ $name }” foi removido. Você tem um dia para desfazer.
deck-undone-gone = Desfeito. O baralho “{ $name }” não existe mais.
deck-undone-back =
    { $size ->
        [one] Desfeito. O baralho “{ $name }” voltou a ser como era, com { $size } cartão.
       *[other] Desfeito. O baralho “{ $name }” voltou a ser como era, com { $size } cartões.
    }

deck-list-title = Baralhos
deck-list-empty = Ainda não há baralhos. Adicione um com `/deck add`.
deck-list-how = Jogue um com `/hangman deck:` ou leia-o com `/deck show`.
deck-listed =
    { $usual ->
        [true] - **{ $name }**: { $summary }. É usado nas rodadas que não indicam baralho.
       *[false] - **{ $name }**: { $summary }
    }
deck-is-usual = Ele é usado no jogo do dia e nas rodadas que não indicam baralho.
deck-cards-hidden = Por isso, só quem gerencia o servidor vê os cartões.
deck-make-usual = Usar em toda rodada
deck-page = Página { $page } de { $pages }
deck-previous = Anterior
deck-next = Próxima

deck-subject-file = Esse arquivo de palavras
deck-subject-pasted = O que você colou
deck-for-managers = Só quem tem a permissão Gerenciar servidor pode alterar os baralhos de um servidor. Crie os seus com /deck add.
deck-name-length = O nome de um baralho tem de 1 a { $most } caracteres.
deck-unknown = Não há nenhum baralho “{ $name }” aqui. Veja /deck list.
deck-no-room = Em um servidor cabem no máximo { $decks } baralhos e { SIZE($bytes) } de cartões. Remova um baralho antes.
deck-not-kept = Tantos baralhos mudaram desde então que os cartões anteriores não estão mais guardados. Nada foi desfeito.
deck-changed = Esse baralho mudou, ou esta mensagem tem mais de um dia, então nada foi feito. Veja /deck list.
deck-changed-meanwhile = Esse baralho estava sendo alterado bem nessa hora. Tente de novo.
