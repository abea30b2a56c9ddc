match-title = Sequência { DIGITS($number) }
match-title-named = Sequência { DIGITS($number) } ({ $name })
match-errors =
    { $errors ->
        [1] 1 erro
       *[other] { DIGITS($errors) } erros
    }
match-found = { $marker } tem { $errors } na posição { DIGITS($position) }.
match-found-in = { $marker } tem { $errors } na posição { DIGITS($position) } em { $protein }.
match-found-reversed = { $marker } tem { $errors } na posição { DIGITS($position) }, na fita reversa.
match-found-reversed-in = { $marker } tem { $errors } na posição { DIGITS($position) } em { $protein }, na fita reversa.
match-none = { $marker } não tem correspondência com até { $errors }.
match-none-in = { $marker } não tem correspondência com até { $errors } em { $protein }.
match-too-long = { $marker } é maior que a proteína.
match-too-long-for = { $marker } é maior que a proteína { $protein }.
match-anchored = { $marker } tem âncoras nas duas pontas e não consegue abranger a proteína.
match-anchored-for = { $marker } tem âncoras nas duas pontas e não consegue abranger a proteína { $protein }.
match-with-expected = { $sentence } Esperado ao acaso: { DIGITS($expected) }.
match-residue =
    { $dna ->
        [true] base { DIGITS($start) }
       *[false] resíduo { DIGITS($start) }
    }
match-residues =
    { $dna ->
        [true] bases { DIGITS($start) }–{ DIGITS($end) }
       *[false] resíduos { DIGITS($start) }–{ DIGITS($end) }
    }
match-progress = Buscando: { $percent }% concluído.
match-found-dna = Isto é DNA ou RNA, então a busca foi feita nas duas fitas. As posições são as da fita informada. Para comparar letra por letra, use dna:false (em um terminal, --no-dna).

match-closeness =
    { $letters ->
        [1] { $marker }, com { $errors } em 1 letra
       *[other] { $marker }, com { $errors } em { $letters } letras
    }
match-no-family = Nenhum marcador sugere uma família.
match-no-better-than-chance =
    { $count ->
        [one] Uma correspondência não é melhor que o acaso: { AND($examples) }. Letras embaralhadas muitas vezes dão uma igualmente boa.
       *[other] { $count } correspondências não são melhores que o acaso: { AND($examples) }. Letras embaralhadas muitas vezes dão outras igualmente boas.
    }
match-by-chance = { $marker } com { $errors }
match-by-chance-in = { $marker } com { $errors } em { $protein }
match-more = mais { $count }
match-try-gaps = Se um marcador pode ter ganhado ou perdido uma letra, tente { $option }.

match-covered =
    { $dna ->
        [true] { $protein } tem { DIGITS($covered) } de { DIGITS($length) } bases cobertas ({ $percent }%) por { $markers } (únicos: { DIGITS($unique) }).
       *[false] { $protein } tem { DIGITS($covered) } de { DIGITS($length) } resíduos cobertos ({ $percent }%) por { $markers } (únicos: { DIGITS($unique) }).
    }
match-unnamed =
    { $dna ->
        [true] A sequência
       *[false] A proteína
    }
match-marker-count =
    { $count ->
        [1] 1 marcador
       *[other] { $count } marcadores
    }
match-without-place =
    { $count ->
        [one] Um marcador não tem local com até { $errors }: { AND($markers) }.
       *[other] { $count } marcadores não têm local com até { $errors }: { AND($markers) }.
    }
match-only-by-chance =
    { $count ->
        [one] Um marcador não conta, pois só se encaixa com erros e não é melhor que o acaso: { AND($markers) }.
       *[other] { $count } marcadores não contam, pois só se encaixam com erros e não são melhores que o acaso: { AND($markers) }.
    }
match-repeated-markers =
    { $count ->
        [one] Um marcador é igual a um anterior e conta como um marcador à parte.
       *[other] { $count } marcadores são iguais a um anterior, e cada um conta como um marcador à parte.
    }

match-plot-title = Onde há correspondência
match-plot-title-some = Algumas das correspondências
match-plot-axis-one = Posição na { $dna ->
        [true] sequência
       *[false] proteína
    } ({ $residues })
match-plot-axis-several =
    { $dna ->
        [true] Posição em cada sequência
       *[false] Posição em cada proteína
    }
match-plot-marker = { DIGITS($number) }. { $name }
match-plot-places = { $count } locais, mín. { $errors }
match-plot-coverage = Cobertura
match-plot-percent = { $percent }%
match-plot-covered =
    { $dna ->
        [true] { $covered } de { $length } bases · { $markers }, únicos: { $unique }
       *[false] { $covered } de { $length } resíduos · { $markers }, únicos: { $unique }
    }
match-plot-key = Coberto por marcador
match-plot-others =
    { $dna ->
        [true] Outras sequências, por bases cobertas
       *[false] Outras proteínas, por resíduos cobertos
    }
match-residue-count =
    { $dna ->
        [true]
            { $count ->
                [1] 1 base
               *[other] { $count } bases
            }
       *[false]
            { $count ->
                [1] 1 resíduo
               *[other] { $count } resíduos
            }
    }
