hangman-command = Adivinhe uma palavra, letra por letra
hangman-option-guess = Uma letra ou a palavra inteira
hangman-option-mode = solo, o jogo do dia, uma rodada para o canal ou uma com a sua palavra
hangman-option-difficulty = O quanto a palavra é conhecida
hangman-option-length = Quantas letras a palavra tem; a rodada fica fora do ranking
hangman-option-deck = Um dos baralhos de vocabulário deste servidor
hangman-help = Descubra minha palavra antes de perder seus 6 palpites. Letra errada custa 1, e vogal errada, 2. Toque nas letras ou digite `guess:`. `mode:` tem o jogo do dia, uma rodada para o canal todo e outra com a sua palavra. `deck:` usa o vocabulário da turma.

hangman-good = Bom palpite:
hangman-hinted = Aqui vai uma letra:
hangman-wrong-letter = Opa! Minha palavra não tem essa letra:
hangman-wrong-word = Opa! Essa não é minha palavra:
hangman-invalid = Opa! Esse palpite é inválido:
hangman-repeated-letter = Opa! Você já tentou essa letra:
hangman-repeated-word = Opa! Você já tentou essa palavra:
hangman-repeated-invalid = Opa! Você já deu esse palpite, e ele é inválido:
hangman-vowel-cost = Vogal errada custa 2 palpites.
hangman-invalid-cost = Tente uma letra ou uma palavra do tamanho da minha. Isso custou 1 palpite.
hangman-not-played = Não havia rodada aberta, então esse palpite não foi jogado.
hangman-came-back = Este jogo ainda está aberto. Para jogar solo, digite `/hangman mode:solo`.

hangman-length =
    { $length ->
        [one] { $length } letra
       *[other] { $length } letras
    }
hangman-left =
    { $left ->
        [1] Resta { $left } palpite
       *[other] Restam { $left } palpites
    }
hangman-missed = Erros: { $letters }
hangman-shown-invalid = (inválido)
hangman-shown-unfit = (palavra)
hangman-clue = Pista: { $clue }
hangman-difficulty =
    { $difficulty ->
        [easy] Fácil
       *[hard] Difícil
    }
hangman-tap = Toque numa letra. Em **{ $more }** há mais teclas, como Resolver.
hangman-anyone-taps = Todos podem tocar numa letra. Em **{ $more }** há mais teclas, como Resolver.
hangman-type = Toque em Resolver para digitar uma letra ou a palavra.
hangman-back = Voltar
hangman-solve = Resolver
hangman-solve-label =
    { $typed ->
        [true] Uma letra, ou todas as { $length }
       *[false]
            { $length ->
                [one] A palavra, com { $length } letra
               *[other] A palavra, com { $length } letras
            }
    }

hangman-someone = Alguém
hangman-who-guessed = **{ $name }** tentou { $guess }.
hangman-who-hinted = **{ $name }** usou a dica.
hangman-found = **{ $name }** descobriu { $finds }
hangman-the-word = a palavra
hangman-again =
    { $hinted ->
        [true] { $guess } foi a dica, então não custou nada.
       *[false] **{ $name }** já tentou { $guess }, então não custou nada.
    }
hangman-again-invalid = Esse palpite já foi dado, e é inválido. Desta vez não custou nada.
host-form-title = Proponha uma rodada de Forca
host-form-label = Sua palavra secreta
host-form-description = Palavra ou expressão de até { $most } letras, para os outros acharem.

hangman-won = Parabéns, você venceu!
hangman-score = Sua pontuação total neste jogo é: { DIGITS($score) }
hangman-score-key =
    Pontuação: { $left ->
        [1] { $left } palpite restante
       *[other] { $left } palpites restantes
    } × { $letters ->
        [one] { $letters } letra diferente
       *[other] { $letters } letras diferentes
    }.
hangman-lost = Que pena, seus palpites acabaram. A palavra era: { $word }
hangman-ended = { $how } A palavra era: { $word }
hangman-definition = { $headword } ({ $part }): { $gloss }
hangman-best = Isso supera todas as pontuações que você salvou neste período. Salvar no ranking?
hangman-not-now = Agora não
hangman-saved = Pontuação salva. Veja `/leaderboard by:score`.
hangman-not-saved = Não foi salva. `/stats` ainda pode salvar sua maior pontuação.
hangman-solved =
    { $left ->
        [1] Acertou com { $left } palpite de sobra
       *[other] Acertou com { $left } palpites de sobra
    }
hangman-unsolved = Não acertou hoje

guess-mark-alone = Um sinal de vogal ou de tom não é jogado sozinho. Digite a letra que o leva, ou a palavra inteira.
hangman-other-alphabet = A letra { $letter } não é do alfabeto desta rodada, então não foi jogada. Seu teclado está em outro idioma?
hangman-double-click = Pareceu um clique duplo, então a letra não foi jogada. Toque de novo para jogá-la.
hangman-hint-used = A única dica desta rodada já foi usada.
hangman-hint-last = Só falta uma letra, e a dica nunca entrega a última.
hangman-no-such-length =
    { $length ->
        [one] Nenhuma palavra da lista tem { $length } letra; tente { OR($nearest) }.
       *[other] Nenhuma palavra da lista tem { $length } letras; tente { OR($nearest) }.
    }
hangman-daily-has-no-deck = O jogo do dia é igual para todos. Tire o baralho.
host-chooses-word = O anfitrião escolhe a palavra, então tire a dificuldade, o tamanho e o baralho.
host-word-kept = Há outra rodada aberta aqui, então a palavra “{ $word }” não foi usada nem mostrada. Quando ela terminar, toque no botão para propor a sua palavra.
host-word-unfit = Essa palavra não serve para a sala de aula. Use /hangman mode:host de novo e escolha outra.
host-word-unplayable =
    { $fault ->
        [letterless] Essa palavra não tem letra para adivinhar.
        [underscore] Essa palavra tem um sublinhado, que pareceria uma letra escondida.
       *[long] Essa palavra tem mais de { $most } letras, ou coisa demais entre elas.
    } Use /hangman mode:host de novo e escolha outra.

words-loaded =
    { $count ->
        [one] { DIGITS($count) } palavra carregada.
       *[other] { DIGITS($count) } palavras carregadas.
    }
