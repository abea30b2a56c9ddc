workbook-hidden-rows =
    { $count ->
        [1] A linha { AND($names) } está oculta na aba, e também foi lida. Para deixá-la de fora, exclua-a.
       *[other] As linhas { AND($names) } estão ocultas na aba, e também foram lidas. Para deixá-las de fora, exclua-as.
    }
workbook-hidden-columns =
    { $count ->
        [1] A coluna { AND($names) } está oculta na aba, e foi tratada como as outras. Para deixá-la de fora, exclua-a.
       *[other] As colunas { AND($names) } estão ocultas na aba, e foram tratadas como as outras. Para deixá-las de fora, exclua-as.
    }
