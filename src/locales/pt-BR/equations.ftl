equations-none = Não há equações. Cada linha precisa de a, b e c, como 1,-3,2, ou de uma equação, como x^2 - 3x = -2.
equations-none-but = Não há equações. Cada linha precisa de a, b e c, como 1,-3,2, ou de uma equação, como x^2 - 3x = -2. { $note }
equations-sequences = Isso tem sequências, não equações, então use o comando match.
equations-header =
    { $count ->
        [0] O cabeçalho na linha { DIGITS($line) } não tem a coluna { $name }. Ele precisa de uma coluna a, uma b e uma c.
       *[other] O cabeçalho na linha { DIGITS($line) } tem mais de uma coluna { $name }. Ele precisa de uma coluna a, uma b e uma c.
    }
equations-late-header = O cabeçalho da linha { DIGITS($line) } tem a, b e c em outra ordem, e as linhas acima dele não têm cabeçalho. Mova-o para o início, ou dê a essas linhas um cabeçalho próprio.
equations-row-names-unsure = As linhas têm uma célula a mais que o cabeçalho, o que permite duas leituras: a primeira é o número da linha, ou a última está sobrando. Dê um título à primeira coluna ou tire o último separador de cada linha.

equations-needs-header = Para ignorar outras colunas, ponha acima das linhas um cabeçalho que indique a, b e c.
equations-columns-in-order = As colunas foram lidas como a, b e c, nessa ordem.
equations-columns-chosen = As colunas { AND($headings) } foram lidas como a, b e c.
equations-column-chosen = As equações foram lidas da coluna { $name }.
equations-row-names = A primeira coluna não tem título, então foi lida como os nomes das linhas, como o R os escreve.

equations-code-only = Li só o texto formatado como código, e não o resto da mensagem.
equations-try-code = { $fault } Para que só a equação seja lida, formate-a como código, entre crases: `x^2 = 4`.
equations-title = A linha { DIGITS($line) } foi ignorada por ser um título: { $text }.
equations-more-titles =
    { $count ->
        [one] A linha { AND($lines) } foi ignorada por ser um título: { $example }.
       *[other] As linhas { AND($lines) } também foram ignoradas por serem títulos, como { $example }.
    }
equations-comments =
    { $count ->
        [one] A linha { AND($lines) } foi ignorada por ser um comentário: { $example }.
       *[other] { $count } linhas foram ignoradas por serem comentários, como { $example }: linhas { AND($lines) }.
    }
equations-labels =
    { $count ->
        [one] O rótulo { $example } foi retirado da linha { AND($lines) }.
       *[other] Rótulos como { $example } foram retirados das linhas { AND($lines) }.
    }
equations-remarks =
    { $count ->
        [one] { $example } foi retirado do fim da linha { AND($lines) }.
       *[other] Rótulos, observações ou pontuação como { $example } foram retirados do fim das linhas { AND($lines) }.
    }
equations-names =
    { $count ->
        [one] A linha { AND($lines) } define { $example }, então foram calculados os zeros dessa função.
       *[other] As linhas { AND($lines) } definem funções como { $example }, então foram calculados os zeros delas.
    }
equations-joined =
    { $count ->
        [one] A linha { AND($lines) } foi unida à de cima, formando { $example }.
       *[other] As linhas { AND($lines) } foram unidas, cada uma, à de cima, formando equações como { $example }.
    }
equations-several =
    { $count ->
        [one] A linha { AND($lines) } tem várias equações, e todas foram resolvidas: { $example }.
       *[other] As linhas { AND($lines) } têm várias equações, como { $example }, e todas foram resolvidas.
    }
equations-mixed =
    { $count ->
        [one] { $example } na linha { AND($lines) } foi lido como número misto: um inteiro mais uma fração.
       *[other] Números como { $example } nas linhas { AND($lines) } foram lidos como números mistos: um inteiro mais uma fração.
    }
equations-accounting =
    { $count ->
        [one] { $example } na linha { AND($lines) } foi lido como negativo, como em contabilidade.
       *[other] Números como { $example } nas linhas { AND($lines) } foram lidos como negativos, como em contabilidade.
    }
equations-thousands =
    { $count ->
        [one] O separador em { $example } na linha { AND($lines) } foi lido como de milhar, pois outros números usam o outro separador para decimais.
       *[other] Os separadores em números como { $example } nas linhas { AND($lines) } foram lidos como de milhar, pois outros números usam o outro separador para decimais.
    }
equations-odd-mark =
    { $count ->
        [one] A linha { AND($lines) } tem { $example }, cujo separador decimal não é o do arquivo. Mesmo assim, foi lido como decimal.
       *[other] As linhas { AND($lines) } têm números como { $example }, cujo separador decimal não é o do arquivo. Mesmo assim, foram lidos como decimais.
    }
equations-total =
    { $count ->
        [one] A linha { AND($lines) } parece um total e foi resolvida como qualquer outra: { $example }.
       *[other] As linhas { AND($lines) } parecem totais, como { $example }, e foram resolvidas como qualquer outra.
    }

problem-width =
    { $count ->
        [1] { $subject } tem um valor; uma linha precisa de a, b e c.
        [2] { $subject } tem dois valores; uma linha precisa de a, b e c.
       *[other] { $subject } tem { $number } valores; uma linha precisa de a, b e c.
    }
problem-header-width =
    { $count ->
        [1] { $subject } tem um valor; o cabeçalho tem { $width }.
       *[other] { $subject } tem { $number } valores; o cabeçalho tem { $width }.
    }
equations-count =
    { $count ->
        [2] dois
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
       *[other] { $count }
    }
problem-lone-value = { $subject } tem um valor; uma linha precisa de a, b e c. Esse valor é { $text }.
problem-letters = { $subject } tem as letras a, b e c no lugar dos números. Se for um novo cabeçalho, dê às outras colunas os mesmos títulos de cima.
problem-no-value = { $subject } não tem valor para { $name }.
problem-no-equation = { $subject } não tem equação na coluna { $column }.
problem-open-quote = { $subject } tem aspas que nunca se fecham.
problem-long-line = { $subject } passa do limite de { $limit } caracteres.
problem-not-a-number = { $subject } tem { $text }, que não é um número.
problem-date = { $subject } tem a data { $text } como { $name }. Planilhas transformam números como 3/4 em datas: formate a célula como texto e digite o número de novo.
problem-number-two-ways = { $subject } tem { $text }, que permite duas leituras. Escreva { $one } ou { $other }.
problem-zero-denominator = { $subject } tem { $text }, que é uma divisão por zero.
problem-too-many-digits = { $subject } tem um número acima do limite de { $limit } algarismos.
problem-exponent = { $subject } tem { $text }, cujo expoente passa do limite de ±{ $limit }.
problem-root-range = { $subject } tem uma raiz grande ou pequena demais para escrever: além de 1,8e308 ou mais perto de 0 que 5e-324.

problem-label-two-ways = { $subject } permite duas leituras, pois { $label } pode ser um rótulo ou parte da equação. Escreva { $one } ou { $other }.
problem-one-coefficient = { $subject } traz só um dos valores a, b e c. Ponha os três numa linha, como 1, -3, 2.
problem-long-equation = { $subject } é uma equação acima do limite de { $limit } caracteres.
problem-ends-too-soon = { $subject } termina cedo demais. Escreva assim: x^2 - 3x = -2.
problem-odd-place = { $subject } tem { $text } num lugar estranho. Escreva assim: x^2 - 3x = -2.
problem-flat-power = { $subject } tem { $text } num lugar estranho. Se for uma potência, escreva ^2.
problem-word = { $subject } tem { $text }, que não é um número nem a incógnita. Se não for parte da equação, tire isso.
problem-wording = { $subject } tem { $text }, que eu não entendo e que pode mudar a resposta. Tire isso para obter todas as raízes.
problem-condition = { $subject } tem { $text }, que parece uma condição. Não consigo aplicá-la, então as outras linhas recebem todas as suas raízes. Tire-a ou ponha # na frente.
problem-recurring = { $subject } tem { $text }, que parece uma dízima periódica. Escreva como fração, como 1/3 para 0,333…, ou ponha * antes de um parêntese que multiplica.
problem-irrational = { $subject } tem { $text }. Só inteiros, decimais e frações podem ser coeficientes.
problem-not-equal = { $subject } diz “é diferente de”. Resolva com = e exclua as raízes.
problem-letter-e = { $subject } tem um e que não faz parte de um número como 1e-3. Se for a incógnita, chame-a de x.
problem-two-letters = { $subject } tem { $one } e também { $other }. Use uma só letra, e números para o resto.
problem-high-power = { $subject } tem um expoente maior que 2, então não é do 2º grau.
problem-odd-power = { $subject } tem um expoente que não é um inteiro de -{ DIGITS($limit) } a { DIGITS($limit) }.
problem-divides-by-zero = { $subject } tem uma divisão por zero.
problem-divides-by-unknown = { $subject } tem uma divisão pela incógnita, então, como está, não é do 2º grau.
problem-too-much-arithmetic = { $subject } exige contas demais com números muito longos. Calcule antes as maiores potências.
