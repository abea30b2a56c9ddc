question-title = Equações do 2º grau
question-solve = Resolva
question-factorising = Resolva por fatoração
question-completing-the-square = Resolva completando quadrados
question-formula = Resolva pela fórmula de Bhaskara
question-discriminant = Calcule o discriminante de
question-how-to-solve = Dê todas as raízes, exatas ou com 2 casas decimais. Exemplos: “4 ou -1/2”, “3 ± sqrt7”. Não há raiz real? Escreva “sem solução”.
question-how-to-discriminant = Dê o valor de Δ = b² − 4ac, como um só número.
question-discriminant-is = Δ = { $value }

question-empty = Digite uma resposta primeiro.
question-too-long = Uma resposta tem no máximo { $limit } caracteres. Dê o resultado sem a resolução.
question-unreadable = Não consigo ler “{ $text }” como resposta. { $how }
question-unknown-word = Não sei o que “{ $word }” quer dizer em “{ $text }”. { $how }
question-no-values = “{ $text }” não diz quais são as raízes. { $how }
question-disagrees = As partes de “{ $text }” não batem entre si. Confira e dê só a sua resposta final.
question-cut-short = Não sei como continuam os algarismos de “{ $text }”. Escreva uma fração ou dê pelo menos 2 casas decimais.
question-not-values = “{ $text }” ainda tem { $x }. Continue até achar os valores de { $x }.
question-interval = “{ $text }” é um intervalo: todos os números entre os extremos. Dê só as raízes, com “ou” entre elas.
question-too-many = Li mais de dois números em “{ $text }”, e uma equação do 2º grau tem no máximo duas raízes.
question-one-number = “{ $text }” não é um só número. Dê o valor de Δ = b² − 4ac.
question-divides-by-zero = “{ $text }” tem uma divisão por 0. Confira os denominadores.
question-too-involved = “{ $text }” é complicado demais para eu calcular. Simplifique antes.
question-two-ways = “{ $text }” pode significar duas coisas. Escreva “{ $one }” ou “{ $other }”, conforme o que você quis dizer.
question-either = { OR($values) }

slip-signs-flipped = Os sinais estão trocados. Um fator como (x + p) é 0 quando x = −p, e a fórmula começa com −b.
slip-signs-flipped-name = sinais trocados
slip-one-sign = Uma raiz está certa, e a outra está com o sinal errado.
slip-one-sign-name = um sinal errado
slip-root-missing = Essa é uma raiz, mas há outra. Dê as duas.
slip-root-missing-name = faltou uma raiz
slip-not-divided = Parece que você não dividiu por 2a.
slip-not-divided-name = não dividiu por 2a
slip-partly-divided = Divida todo o numerador por 2a. Use parênteses, como em (−b + √Δ)/(2a).
slip-partly-divided-name = dividiu só uma parte por 2a
slip-a-forgotten = Parece que você esqueceu o coeficiente do termo ao quadrado: ainda falta uma divisão.
slip-a-forgotten-name = esqueceu o a
slip-upside-down = Confira qual número é dividido por qual: uma fração está invertida.
slip-upside-down-name = fração invertida
slip-constant-sign = Confira o sinal do termo independente, c, ao passá-lo para o outro lado ou calcular −4ac.
slip-constant-sign-name = sinal errado em c ou 4ac
slip-negative-square = Confira b²: o quadrado de um número negativo é positivo.
slip-negative-square-name = tratou b² como negativo
slip-no-square-root = Parece que você não tirou a raiz quadrada.
slip-no-square-root-name = não tirou a raiz quadrada
slip-not-halved = Divida por 2 o coeficiente do termo do meio antes de colocá-lo nos parênteses.
slip-not-halved-name = não dividiu b por 2
slip-square-not-added = O que você soma para completar o quadrado deve ser somado aos dois membros.
slip-square-not-added-name = somou o quadrado a um só membro
slip-negative-under-root = Olhe de novo o sinal do número dentro da raiz quadrada.
slip-negative-under-root-name = ignorou o sinal dentro da raiz
slip-has-roots = Esta equação tem solução nos números reais. Confira os sinais em Δ = b² − 4ac.
slip-has-roots-name = não achou as raízes reais
slip-rounding = Quase, mas confira o arredondamento. Dê valores exatos ou com pelo menos 2 casas decimais.
slip-rounding-name = arredondamento
slip-one-wrong = Um desses valores é raiz, e o outro não. Substitua cada um na equação.
slip-one-wrong-name = uma raiz errada
slip-reversed = Confira a ordem da subtração: o discriminante é Δ = b² − 4ac.
slip-reversed-name = 4ac − b²
slip-not-squared = Parece que b não foi elevado ao quadrado.
slip-not-squared-name = não elevou b ao quadrado
slip-factor-missing = Confira o segundo termo: é 4 vezes a vezes c.
slip-factor-missing-name = esqueceu o 4 ou o a em 4ac
slip-root-taken = O discriminante é o número dentro da raiz quadrada, então não tire a raiz.
slip-root-taken-name = tirou a raiz quadrada
slip-other = Não é isso. Confira cada passo da sua resolução.
slip-other-name = outro erro

question-file-line = A linha { DIGITS($line) } não pode ser uma questão. { $why }
question-file-inequality = A linha { DIGITS($line) } é uma inequação, e só uma equação pode ser uma questão.
question-file-too-long = A linha { DIGITS($line) } tem algarismos demais para ser uma questão.
question-file-too-many = O arquivo tem mais de { $limit } equações. Envie só as que você quer passar.
