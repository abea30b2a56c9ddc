mastermind-command = Descubra um código de pinos coloridos
mastermind-command-guess = Dê um palpite; se você não tiver um jogo, começa um
mastermind-command-start = Comece um jogo
mastermind-command-board = Veja seu jogo
mastermind-command-hint = Receba um bom palpite; o jogo fica fora do ranking
mastermind-command-giveup = Desista e veja o código
mastermind-option-code = Cores, como RGBY ou vermelho verde azul amarelo
mastermind-option-mode = solo, o jogo do dia, um treino, uma rodada do canal ou uma com o seu código
mastermind-option-guess-mode = Para qual dos seus jogos é o palpite
mastermind-option-level = easy não repete cores; hard tem 5 pinos e 8 cores
mastermind-help = Descubra meu código de 4 cores em 10 palpites, digitando ou com botões. `start` tem o jogo do dia, treino e níveis; `board`, `hint` e `giveup` agem no seu jogo.

mastermind-opening =
    { $repeats ->
       *[true] Tenho um código de { $pegs } letras, feito com { $colours } cores.
        [false] Tenho um código de { $pegs } letras, feito com { $colours } cores. Nenhuma cor se repete.
    }
mastermind-win = Você venceu!
mastermind-miss =
    Ainda não. Você recebe { $black ->
        [1] { $black } pino preto
       *[other] { $black } pinos pretos
    } e { $white ->
        [1] { $white } pino branco
       *[other] { $white } pinos brancos
    }.
mastermind-lost = Seus palpites acabaram.
mastermind-wrong-length =
    { $given ->
        [1] “{ $text }” tem { $given } pino. Escolha { $pegs } cores entre { AND($letters) }, como { $example }.
       *[other] “{ $text }” tem { $given } pinos. Escolha { $pegs } cores entre { AND($letters) }, como { $example }.
    }
mastermind-unknown-colour = “{ $text }” tem algo que não é uma das minhas cores. Escolha { $pegs } cores entre { AND($letters) }, como { $example }.
mastermind-daily-is-classic = O jogo do dia é igual para todos, então é sempre clássico. Tire o nível.

mastermind-level =
    { $level ->
        [easy] Fácil
       *[classic] Clássico
        [hard] Difícil
    }
mastermind-key = ⚫ lugar certo · ⚪ cor certa, lugar errado
mastermind-practice-code = O código é ||{ $code }||
mastermind-next-row = ← próximo
mastermind-tap-or-type = Toque ou digite um palpite.
mastermind-tap-or-change = Toque em cores, ou troque um pino.
mastermind-tap-more = Toque em mais { NUMBER($pegs) }.
mastermind-tap-submit = Toque em Enviar, ou troque um pino.
mastermind-hint =
    { $fits ->
        [one] 💡 Dica: { $fits } código ainda é possível. Tente `{ $code }`.
       *[other] 💡 Dica: { $fits } códigos ainda são possíveis. Tente `{ $code }`.
    }
mastermind-took =
    { $guesses ->
        [one] Bastou { $guesses } palpite.
       *[other] Foram { $guesses } palpites.
    }
mastermind-code-was = O código era { $code }
mastermind-undo = Desfazer
mastermind-submit = Enviar
mastermind-review = Análise

mastermind-shared-won = Acertou em { NUMBER($turns) } de { NUMBER($guesses) } palpites
mastermind-shared-lost = Não acertou hoje
mastermind-shared-clue = pretos: { NUMBER($black) }; brancos: { NUMBER($white) }

mastermind-review-title = Mastermind · Análise
mastermind-review-unfinished = A análise é para um jogo terminado, com pelo menos um palpite.
mastermind-review-fitted = Códigos possíveis: { $before } → { $after }
mastermind-review-contradicted = ⚠️ Contradizia a pista do palpite { $clue }.
mastermind-review-same = ⭐ A dica teria sido a mesma.
mastermind-review-hint = A dica teria sido `{ $code }`.
mastermind-review-note = Um palpite que contradiz uma pista não pode vencer, mas ainda pode revelar muita coisa.

mastermind-colour-names =
    { $letter ->
       *[R] vermelho, vermelha
        [G] verde
        [B] azul
        [Y] amarelo, amarela
        [P] roxo, roxa, violeta, lilás, lilas, púrpura, purpura
        [O] laranja, alaranjado, alaranjada
        [T] marrom, marron, castanho, castanha
        [C] ciano, turquesa
    }
mastermind-initial-unclear = Em “{ $text }”, { $initial } pode ser { OR($colours) }. Escreva as cores por extenso ou use as letras dos botões, como { OR($letters) }.

mastermind-anyone-taps = Todos podem tocar ou digitar.
mastermind-someone = Alguém
mastermind-who-guessed = **{ $name }** tentou `{ $guess }`.
mastermind-who-hinted = **{ $name }** usou a dica.
mastermind-tried = Esse palpite já foi tentado, então não custou nada.
mastermind-hint-used = Esta rodada já usou sua única dica. Siga os palpites anteriores.
mastermind-host-title = Proponha uma rodada de Mastermind
mastermind-host-label = Seu código secreto
mastermind-host-description =
    { $repeats ->
       *[true] { $pegs } destas letras: { $colours }
        [false] { $pegs } destas letras, sem repetir: { $colours }
    }
mastermind-host-offer = Não há rodada aberta aqui, então o código { $code } não foi jogado nem mostrado. Quer propor uma rodada com ele?
mastermind-host-yes = Propor este código
mastermind-host-repeats = Um código fácil não repete cores. Escolha outro, ou use o nível clássico.
mastermind-host-round-over = Essa rodada terminou. Proponha outra com /mastermind start mode:host.
