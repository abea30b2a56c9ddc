sequences-file = arquivo
sequences-markers-file-subject = O arquivo de marcadores
sequences-markers-file = arquivo de marcadores
sequences-protein-box-subject = O campo da proteína
sequences-protein-box = campo da proteína
sequences-marker-list-subject = O conjunto de marcadores
sequences-marker-list = conjunto de marcadores

sequences-no-protein = Não há proteína no { $source }, só comentários.
sequences-no-markers = Não há marcadores. Informe um por linha, ou em FASTA.
sequences-protein-alone =
    { $fasta ->
        [true] Há uma proteína, mas não há marcadores. Ponha-os depois dela, cada um com seu cabeçalho, ou informe-os à parte.
       *[false] Há uma proteína, mas não há marcadores. Ponha-os depois dela, um por linha, ou informe-os à parte.
    }
sequences-only-proteins = Só há proteínas no { $source }, então informe os marcadores à parte: digitados na opção marker, ou num arquivo na opção markers.
sequences-patterns-as-proteins = Há padrões PROSITE no { $source }, e nenhuma proteína. Envie-o na opção markers, e as proteínas em file.
sequences-workbook-as-proteins = { $subject } é uma planilha sem coluna de proteínas inteiras. Se ela tem marcadores, envie-a na opção markers.
sequences-entry-cut = O registro na linha { $line } do { $source } está incompleto: tem { NUMBER($found) } das suas { NUMBER($stated) } letras. Baixe ou copie de novo, até o // final.
sequences-pattern-cut = O padrão na linha { $line } do { $source } está incompleto: falta o ponto final. Baixe ou copie de novo.
sequences-only-profiles = Só há perfis no { $source }, e o Labmate não busca perfis. Use registros marcados com PATTERN.
sequences-no-column = Nenhuma coluna do { $source } tem marcadores. Ponha-os numa coluna com o título "sequence".
sequences-which-column = Os marcadores podem estar em qualquer uma das colunas { AND($columns) } do { $source }. Dê à coluna certa o título "sequence", e às outras um título como "name" ou "note".
sequences-cell-is-date = A linha { $line } do { $source } tem a data { $text } no lugar de um marcador. Formate a célula como texto e digite o marcador de novo.
sequences-cell-without-value = A linha { $line } do { $source } tem "{ $text }" no lugar de um marcador.
sequences-two-readings = A linha { $line } do { $source } tem "{ $text }", que pode ser lido como { OR($readings) }. Escreva a forma que você quer.
sequences-unknown-residue = A linha { $line } do { $source } tem "{ $word }" em "{ $text }", que não pode ser lido como resíduo nem como grupo terminal. Escreva uma letra por resíduo, com X para o que não tiver letra.
sequences-unknown-base = A linha { $line } do { $source } tem "{ $word }" em "{ $text }", que não pode ser lido como bases nem como uma marcação numa ponta. Escreva uma letra para cada base, com N para a que não tiver, e tire o resto.
sequences-motif-not-fixed = A linha { $line } do { $source } tem "{ $text }", um motivo sem forma fixa. Dê limites a cada repetição, como .{ "{0,20}" }, e uma linha própria a cada alternativa.
sequences-line-missing = A linha { $line } do { $source } tem o número { $number } onde deveria estar { DIGITS($expected) }. Copie todas as linhas numeradas, desde a 1.
sequences-three-letter-codes = A linha { $line } do { $source } tem códigos de três letras. Escreva uma letra por resíduo, como AG para Ala-Gly.
sequences-bad-pattern = A linha { $line } do { $source } tem "{ $text }", que não é só letras nem um padrão. Um padrão tem a forma C-x(2,4)-[DE]-{ "{P}" }-H e cobre pelo menos um resíduo.
sequences-stray-character = A linha { $line } do { $source } tem { $character } em "{ $text }". { $advice }

sequences-character = "{ $character }"
sequences-character-number = o caractere { $number }
sequences-character-space = um espaço
sequences-character-tab = uma tabulação
sequences-character-quote = aspas

sequences-advice-error-value = Se uma planilha deixou isso no lugar de um valor, corrija ou remova a linha.
sequences-advice-table = Envie uma tabela de marcadores na opção markers. Uma tabela de proteínas precisa de uma coluna com as sequências inteiras.
sequences-advice-save-as-fasta = Se for um alinhamento ou FASTQ, salve como FASTA.
sequences-advice-name = Ponha um marcador por linha, e o nome, se houver, antes de dois-pontos, como Spiff: TECQ.
sequences-advice-header-line = Um cabeçalho FASTA deve começar numa linha própria.
sequences-advice-add-header = Ponha acima uma linha como >nome, e os espaços serão ignorados.
sequences-advice-spaces = Se forem várias sequências, ponha uma por linha. Se for uma só, tire os espaços.
sequences-advice-end-groups = Escreva só os resíduos do peptídeo, sem os grupos terminais.
sequences-advice-repeats = Num padrão, as repetições ficam entre parênteses, como C-x(2)-C.
sequences-advice-letters = Cada linha tem uma sequência, só de letras; ponha # antes de um título ou comentário.

sequences-name-too-long = A linha { $line } do { $source } tem um nome acima do limite de { NUMBER($limit) } caracteres.
sequences-marker-too-long = A linha { $line } do { $source } tem um marcador de { NUMBER($letters) } letras; o limite é { NUMBER($limit) }.
sequences-marker-far-too-long = A linha { $line } do { $source } tem um marcador com letras demais; o limite é { NUMBER($limit) }.
sequences-too-many-proteins = Há mais proteínas que o limite de { NUMBER($limit) }. Envie menos por vez.
sequences-too-many-markers = Há mais marcadores que o limite de { NUMBER($limit) }. Envie menos por vez.
sequences-too-much-work =
    Esta busca é grande demais. O limite de resíduos × letras de todos os marcadores é { NUMBER($limit) }. Com pelo menos { $residues ->
        [1] 1 resíduo
       *[other] { $residues } resíduos
    }, o marcador { $marker } passa do limite. Envie menos por vez.
sequences-proteome-over-limit = { $limit } { $advice }

sequences-gaps-dropped = As lacunas do alinhamento (- e .) foram retiradas e não contam nas posições.
sequences-read-as =
    { $count ->
        [one] 1 registro do { $source } foi lido como { $format }.
       *[other] { $count } registros do { $source } foram lidos como { $format }.
    }
sequences-comments =
    { $count ->
        [one] A linha { $line } do { $source } é um comentário e foi ignorada.
       *[other] { $count } linhas do { $source } são comentários e foram ignoradas. A primeira é a linha { $line }.
    }
sequences-opening-skipped = O que vem antes do primeiro registro, na linha { $line } do { $source }, foi ignorado.
sequences-entry-length =
    { $count ->
        [one] O registro na linha { $line } do { $source } declara { NUMBER($stated) } letras, mas tem { NUMBER($found) }.
       *[other] { $count } registros não têm o tamanho que declaram. O primeiro, na linha { $line } do { $source }, declara { NUMBER($stated) } letras, mas tem { NUMBER($found) }.
    }
sequences-entry-without-sequence =
    { $count ->
        [one] O registro na linha { $line } do { $source } não tem sequência. Baixe-o completo ou em FASTA.
       *[other] { $count } registros não têm sequência. O primeiro está na linha { $line } do { $source }. Baixe-os completos ou em FASTA.
    }
sequences-row-short =
    { $count ->
        [one] A linha { $line } do { $source } é mais curta que o resto do alinhamento, então o arquivo pode estar incompleto.
       *[other] { $count } linhas são mais curtas que o resto do alinhamento, então o arquivo pode estar incompleto. A primeira é a linha { $line } do { $source }.
    }
sequences-pir-without-title =
    { $count ->
        [one] A linha { $line } do { $source }, "{ $text }", está onde o PIR tem um título, mas foi lida como resíduos.
       *[other] { $count } registros têm resíduos onde o PIR tem um título, e eles foram lidos como resíduos. O primeiro está na linha { $line } do { $source }: "{ $text }".
    }
sequences-pir-punctuation =
    { $count ->
        [one] Os sinais ( ) , = e / foram retirados do registro na linha { $line } do { $source }.
       *[other] Os sinais ( ) , = e / foram retirados de { $count } registros. O primeiro está na linha { $line } do { $source }.
    }
sequences-profiles-skipped =
    { $count ->
        [one] 1 perfil no { $source } foi ignorado: só é possível buscar padrões.
       *[other] { $count } perfis no { $source } foram ignorados: só é possível buscar padrões.
    }
sequences-not-prosite =
    { $count ->
        [one] A linha { $line } do { $source } não faz parte de um registro PROSITE e foi ignorada.
       *[other] { $count } linhas do { $source } não fazem parte de um registro PROSITE e foram ignoradas. A primeira é a linha { $line }.
    }
sequences-lines-joined = { NUMBER($count) } linhas sem cabeçalho foram unidas numa só proteína, a partir da linha { $line } do { $source }.
sequences-under-ruler = As linhas { $line } a { $last } do { $source } foram lidas sem a régua como uma só sequência, de comprimento { $length }.
sequences-some-lines-joined = { NUMBER($count) } linhas sem cabeçalho parecem ter sido quebradas e foram unidas às vizinhas. A primeira é a linha { $line } do { $source }.
sequences-lines-apart =
    { $count ->
        [one] A linha { $line } do { $source } não parece ter sido quebrada, então foi lida como uma proteína à parte. Para unir linhas, ponha acima delas uma linha como >nome.
       *[other] { $count } linhas do { $source } não parecem ter sido quebradas, então cada uma foi lida como uma proteína à parte. Para uni-las, ponha acima delas uma linha como >nome.
    }
sequences-first-line-empty = A linha 1 está vazia, e a linha 1 é a proteína. Remova-a se for só espaçamento.
sequences-maybe-proteome = Isto parece um conjunto de proteínas sem marcadores: a primeira foi lida como a proteína, e as outras, como marcadores. Para buscar em todas, informe os marcadores à parte.
sequences-maybe-wrapped = Isto parece uma proteína quebrada em várias linhas, mas só a primeira foi lida como a proteína, e as outras, como marcadores. Ponha-a numa só linha ou informe os marcadores à parte.
sequences-maybe-title = A linha { $line } do { $source }, "{ $text }", foi lida como a proteína. Se for um título, ponha # antes.
sequences-maybe-heading = A linha { $line } do { $source }, "{ $text }", foi lida como marcador. Se for um título ou uma observação, ponha # antes.
sequences-maybe-three-letter-codes = A linha { $line } do { $source }, "{ $text }", foi lida como um resíduo por letra. Se forem códigos de três letras, escreva-os como Ala-Gly.
sequences-maybe-dna = Isto parece DNA ou RNA. Foi comparado letra por letra, sem tradução e numa só fita. Para as duas fitas e códigos IUPAC, use a opção dna.
sequences-maybe-protein = Isto parece proteína, mas foi tratado como DNA. Se for proteína, tire a opção dna.
sequences-marker-maybe-dna = A sequência { DIGITS($marker) } parece DNA ou RNA. Foi comparada letra por letra, sem tradução e numa só fita.
sequences-protein-empty = A proteína está vazia.
sequences-proteins-empty =
    { $count ->
        [one] 1 proteína não tem resíduos.
       *[other] { $count } proteínas não têm resíduos.
    }
sequences-name-repeated = Mais de uma proteína se chama { $name }.
sequences-marker-empty = A sequência { DIGITS($marker) } está vazia, então tem 0 erros na posição 0.
sequences-x-is-plain = X é uma letra comum na sequência { DIGITS($marker) }. Para valer qualquer resíduo, escreva-a como o padrão { $pattern }

sequences-modifications-removed =
    { $count ->
        [one] Foram retiradas modificações de 1 marcador: na linha { $line } do { $source }, "{ $text }" foi lido como { $reading }
       *[other] Foram retiradas modificações de { $count } marcadores. O primeiro está na linha { $line } do { $source }, onde "{ $text }" foi lido como { $reading }
    }
sequences-flanks-removed =
    { $count ->
        [one] Foram retirados os flancos de 1 marcador: na linha { $line } do { $source }, "{ $text }" foi lido como { $reading }
       *[other] Foram retirados os flancos de { $count } marcadores. O primeiro está na linha { $line } do { $source }, onde "{ $text }" foi lido como { $reading }
    }
sequences-charges-removed =
    { $count ->
        [one] Foi retirada a carga de 1 marcador: na linha { $line } do { $source }, "{ $text }" foi lido como { $reading }
       *[other] Foram retiradas as cargas de { $count } marcadores. O primeiro está na linha { $line } do { $source }, onde "{ $text }" foi lido como { $reading }
    }
sequences-end-groups-removed =
    { $count ->
        [one] Foram retirados os grupos terminais de 1 marcador: na linha { $line } do { $source }, "{ $text }" foi lido como { $reading }
       *[other] Foram retirados os grupos terminais de { $count } marcadores. O primeiro está na linha { $line } do { $source }, onde "{ $text }" foi lido como { $reading }
    }
sequences-three-letter-read =
    { $count ->
        [one] 1 marcador está em códigos de três letras: na linha { $line } do { $source }, "{ $text }" foi lido como { $reading }
       *[other] { $count } marcadores estão em códigos de três letras. O primeiro está na linha { $line } do { $source }, onde "{ $text }" foi lido como { $reading }
    }
sequences-motifs-read =
    { $count ->
        [one] 1 motivo foi convertido em padrão: na linha { $line } do { $source }, "{ $text }" foi lido como { $reading }
       *[other] { $count } motivos foram convertidos em padrões. O primeiro está na linha { $line } do { $source }, onde "{ $text }" foi lido como { $reading }
    }
sequences-oligo-marks-removed =
    { $count ->
        [one] Foram retirados espaços, extremidades ou marcações de 1 marcador: na linha { $line } do { $source }, "{ $text }" foi lido como { $reading }
       *[other] Foram retirados espaços, extremidades ou marcações de { $count } marcadores. O primeiro está na linha { $line } do { $source }, onde "{ $text }" foi lido como { $reading }
    }
sequences-oligos-reversed =
    { $count ->
        [one] 1 marcador vai de 3′ para 5′ e foi invertido: na linha { $line } do { $source }, "{ $text }" foi lido como { $reading }
       *[other] { $count } marcadores vão de 3′ para 5′ e foram invertidos. O primeiro está na linha { $line } do { $source }, onde "{ $text }" foi lido como { $reading }
    }
sequences-read-like-the-rest =
    { $count ->
        [one] 1 marcador permite duas leituras, e valeu a do resto da lista: na linha { $line } do { $source }, "{ $text }" foi lido como { $reading }
       *[other] { $count } marcadores permitem duas leituras, e valeu a do resto da lista. O primeiro está na linha { $line } do { $source }, onde "{ $text }" foi lido como { $reading }
    }
sequences-usual-reading =
    { $count ->
        [one] A linha { $line } do { $source }, "{ $text }", permite duas leituras e foi lida como { $reading }. Para a outra leitura, escreva { OR($others) }
       *[other] { $count } marcadores permitem duas leituras. O primeiro, "{ $text }" na linha { $line } do { $source }, foi lido como { $reading }. Para a outra leitura, escreva { OR($others) }
    }
sequences-labels =
    { $count ->
        [one] O rótulo "{ $text }" foi retirado da linha { $line } do { $source }.
       *[other] Foram retirados rótulos de { $count } linhas do { $source }. O primeiro é "{ $text }", na linha { $line }.
    }
sequences-pattern-joined =
    { $count ->
        [one] A linha { $line } do { $source } continua o padrão de cima e foi unida a ele.
       *[other] { $count } linhas do { $source } continuam o padrão de cima e foram unidas a ele. A primeira é a linha { $line }.
    }

sequences-column = Os marcadores vêm da coluna { $sequence } do { $source }.
sequences-columns = Os marcadores vêm da coluna { $sequence } do { $source }, e os nomes, da coluna { $name }.
sequences-protein-column = As proteínas vêm da coluna { $sequence } do { $source }.
sequences-rows-above-header =
    { $count ->
        [one] A linha { $line } do { $source } fica acima do cabeçalho e foi ignorada.
       *[other] { $count } linhas do { $source } ficam acima do cabeçalho e foram ignoradas. A primeira é a linha { $line }.
    }
sequences-rows-without-marker =
    { $count ->
        [one] A linha { $line } do { $source } não tem marcador e foi ignorada.
       *[other] { $count } linhas do { $source } não têm marcador e foram ignoradas. A primeira é a linha { $line }.
    }
sequences-header-repeated =
    { $count ->
        [one] A linha { $line } do { $source } repete o cabeçalho e foi ignorada.
       *[other] { $count } linhas do { $source } repetem o cabeçalho e foram ignoradas. A primeira é a linha { $line }.
    }
sequences-rows-left-out =
    { $count ->
        [one] 1 linha do { $source } não pôde ser lida e ficou de fora.
       *[other] { $count } linhas do { $source } não puderam ser lidas e ficaram de fora.
    }
