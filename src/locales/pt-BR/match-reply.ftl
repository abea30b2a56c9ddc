match-form-title = Encontrar marcadores numa proteína
match-form-proteins = Proteína
match-form-proteins-description = As letras dela, ou FASTA com quantas proteínas quiser.
match-form-markers = Marcadores
match-form-markers-description = Um por linha. Deixe vazio se vierem após a proteína acima.

match-reply-title = Correspondências
match-reply-coverage-title = Cobertura
match-reply-input = **{ $proteins }, { $markers }**
match-reply-proteins =
    { $dna ->
        [true]
            { $count ->
                [1] 1 sequência de bases
               *[other] { $count } sequências de bases
            }
       *[false]
            { $count ->
                [1] 1 proteína
               *[other] { $count } proteínas
            }
    }
match-reply-residues-in = { $residues } em { $protein }
match-reply-found = Encontrados: { $found } de { $markers }
match-reply-exact = Exatos: { $exact }. Com erros: { $inexact }.
match-reply-missed = **Não encontrados:** { AND($names) }
match-reply-retry = - Com { $options }: { $hit }
match-reply-place-in = { $place } em { $protein }
match-reply-reversed = fita reversa
match-reply-expected = esperado ao acaso: { DIGITS($expected) }
match-reply-gaps = Inserções e deleções contam como erros.
match-reply-il = I e L contam como a mesma letra.
match-reply-dna = A busca foi feita nas duas fitas. As posições são as da fita informada.
match-reply-places =
    { $count ->
        [1] 1 local com até { $errors }
       *[other] { $count } locais com até { $errors }
    }
match-reply-hit = { $proteins } com correspondência de até { $errors }
match-reply-more-letters =
    { $count ->
        [one] … e mais 1 letra
       *[other] … e mais { $count } letras
    }
match-reply-more-markers =
    { $count ->
        [one] … e mais 1 marcador
       *[other] … e mais { $count } marcadores
    }
match-reply-closest = Marcador mais próximo
match-reply-closeness = { $closeness }.
match-reply-families = Proteínas por marcador mais próximo
match-reply-family = - **{ $marker }**: { AND($proteins) }
match-reply-no-family =
    { $count ->
        [1] Nenhum marcador sugere uma família para 1 proteína.
       *[other] Nenhum marcador sugere uma família para { $count } proteínas.
    }
match-reply-counts = Locais de cada marcador
match-reply-count = - **{ $marker }**: { $count }
match-reply-chance = Acaso
match-reply-key = ^ marca um erro. As posições contam a partir de 0; os resíduos, de 1.
match-reply-key-places = Os locais contam a partir de 1.
match-reply-key-error = ^ marca um erro.
match-reply-key-missed = Um marcador não conta como encontrado se não encaixa melhor que ao acaso.
match-reply-key-gaps = Um - indica uma letra que só a outra linha tem.
match-reply-key-pattern = Num padrão, x é qualquer resíduo, uma minúscula é uma alternativa que serve, e ? é uma que não serve.
match-reply-key-best = A melhor correspondência pode ter empates: max-errors lista todos os locais.
match-reply-key-unique = Um marcador único não aparece em outra proteína. A proteína com mais resíduos cobertos vem primeiro.
match-reply-plot = Uma linha para cada proteína, com uma barra onde o marcador corresponde.
match-reply-coverage-plot = As proteínas mais cobertas, com os trechos cobertos por marcadores em cor.
