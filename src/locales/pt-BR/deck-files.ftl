deck-entry = “{ $text }” na linha { DIGITS($line) }

deck-unplayable = { $subject } não tem nenhuma palavra que dê para jogar: um termo precisa ter de 1 a { $most } letras.
deck-language-unknown = “{ $text }” não é um idioma que eu conheça. Informe o nome em inglês ou o código, como Spanish ou es.
deck-language-none = idioma não definido

deck-header = A linha { DIGITS($line) } foi lida como cabeçalho.
deck-title = “{ $text }” foi lido como título.
deck-columns = Os termos vêm da coluna { $term }, e as pistas, da coluna { $clue }.
deck-other-columns =
    { $count ->
        [one] Uma linha tem outras células, que ficaram de fora.
       *[other] { $count } linhas têm outras células, que ficaram de fora.
    }
deck-all-terms = Cada item foi lido como um termo. Para ter pistas, ponha um cabeçalho como “Term, Clue” acima de duas colunas.
deck-split-at-spaces = Cada palavra foi lida como um termo. Para manter uma expressão inteira, ponha-a entre aspas numa linha própria.
deck-one-phrase = A única linha foi lida como um só termo. Para ter vários, separe-os com vírgulas.
deck-split-at-semicolons = Cada ponto e vírgula foi lido como o fim de um cartão.
deck-labels =
    { $count ->
        [one] O rótulo “{ $example }” foi retirado.
       *[other] { $count } rótulos como “{ $example }” foram retirados.
    }
deck-markup =
    { $count ->
        [one] Formatação, sons ou imagens foram retirados de um cartão.
       *[other] Formatação, sons e imagens foram retirados de { $count } cartões.
    }
deck-no-clue =
    { $count ->
        [one] { AND($which) } não tem pista.
       *[other] { $count } termos não têm pista ({ AND($which) }).
    }
deck-clues-cut =
    { $count ->
        [one] A pista de { AND($which) } foi cortada em { $most } caracteres.
       *[other] { $count } pistas foram cortadas em { $most } caracteres ({ AND($which) }).
    }
deck-letters-revealed = O teclado ({ $language }) não tem { AND($letters) }; o que falta nele já começa revelado.

deck-comments =
    { $count ->
        [one] Pulei 1 comentário ({ AND($which) }).
       *[other] Pulei { $count } comentários ({ AND($which) }).
    }
deck-skipped-letterless =
    Pulei { $count ->
        [one] 1 item
       *[other] { $count } itens
    } ({ AND($which) }): um termo precisa de uma letra para adivinhar.
deck-skipped-long =
    Pulei { $count ->
        [one] 1 item
       *[other] { $count } itens
    } ({ AND($which) }): um termo tem no máximo { $most } letras.
deck-skipped-underscore =
    Pulei { $count ->
        [one] 1 item
       *[other] { $count } itens
    } ({ AND($which) }): um sublinhado pareceria uma letra escondida.
deck-skipped-repeated =
    Pulei { $count ->
        [one] 1 item
       *[other] { $count } itens
    } ({ AND($which) }): o mesmo cartão já tinha aparecido.
deck-error-values =
    Pulei { $count ->
        [one] 1 item
       *[other] { $count } itens
    } ({ AND($which) }): há um erro de planilha no lugar do termo ou da pista.
deck-term-or-clue =
    Pulei { $count ->
        [one] 1 linha
       *[other] { $count } linhas
    } ({ AND($which) }): pode ser um termo ou o resto da pista acima. Dê a cada termo sua pista e mantenha a pista numa só linha.
deck-one-or-several =
    Pulei { $count ->
        [one] 1 linha
       *[other] { $count } linhas
    } ({ AND($which) }): pode ser um termo ou vários. Se for um, ponha-o entre aspas; se forem vários, em linhas separadas.
deck-no-term = Linhas ignoradas por não terem nada na coluna dos termos: { $count } ({ AND($which) }).
deck-outside-table = Linhas ignoradas por não serem da tabela: { $count } ({ AND($which) }).
