hangman-title = Forca
mastermind-title = Mastermind
option-private = Deixa o jogo fora do canal: só você o vê

mode-daily = Jogo do dia
mode-practice = Treino
mode-channel = Rodada do canal
mode-host = Rodada com anfitrião
mode-dated = { $mode } { $date }
game-solo = Jogo solo
game-private = Jogo privado

board-owner =
    { $players ->
        [others] Anfitrião: { $name }
        [everyone] Iniciada por { $name }
       *[owner] { $name }
    }
board-outdated = { $game } continua em uma mensagem mais nova.
board-resumed = Este jogo já estava aberto. Continue, ou desista para começar outro.
board-streak =
    { $current ->
        [1] 🔥 Sequência: **{ $current } dia** (recorde: { $best })
       *[other] 🔥 Sequência: **{ $current } dias** (recorde: { $best })
    }
guesses-left =
    { $guesses ->
        [1] Resta { $guesses } palpite
       *[other] Restam { $guesses } palpites
    }
ended-by-date = A data deste jogo do dia já passou.
ended-round = A rodada foi encerrada.
ended-before-move = Você desistiu antes de jogar, então este jogo não conta.
ended-gave-up = Você desistiu.

unranked-practice = Fora do ranking: é um treino.
unranked-channel = Fora do ranking: é uma rodada do canal.
unranked-host = Fora do ranking: é uma rodada com anfitrião.
unranked-hint = Fora do ranking: uma dica foi usada.
unranked-level = Fora do ranking: só o nível clássico conta.
unranked-length = Fora do ranking: o tamanho foi escolhido.

button-hint = Dica
button-give-up = Desistir
button-end-round = Encerrar rodada
button-restart = Desistir e jogar { $level }
button-again = Jogar de novo
button-share = Compartilhar
button-play = Jogar { $game }
button-play-daily = Jogar o jogo do dia
button-start-own = Começar o meu
button-start-new = Começar outro jogo
button-cancel = Cancelar

confirm-give-up = Desistir? Conta como derrota.
confirm-give-up-unplayed = Desistir? Você não fez nenhuma jogada, então este jogo não vai contar.
confirm-give-up-daily = Desistir? Você não terá outra chance hoje, e sua sequência acaba.
confirm-give-up-yes = Sim, desistir
confirm-end-round =
    { $secret ->
        [code] Encerrar a rodada para todos e mostrar o código?
       *[word] Encerrar a rodada para todos e mostrar a palavra?
    }
confirm-end-round-yes = Sim, encerrar
confirm-hint = Usar uma dica? Este jogo deixa de contar para o ranking e para a sequência.
confirm-hint-unranked = Usar uma dica?
confirm-hint-yes = Sim, usar a dica
confirm-no = Continuar jogando
confirm-round-goes-on = A rodada continua.

route-round-began = Uma rodada começou neste canal desde a sua última jogada.
route-game-over = Seu último jogo já terminou.
route-round-open = Já há uma rodada aberta aqui. Você pode propor outra quando ela terminar.
route-other-options = O jogo aberto não combina com as opções que você digitou. Outro pode começar quando ele terminar.
route-round-won = { $winner } acabou de vencer essa rodada.
route-round-over = Essa rodada acabou de terminar.
route-date-passed = Seu jogo do dia terminou: a data dele passou.
route-which = Nada foi jogado. Para qual jogo é isso?
route-which-guess = O palpite “{ $guess }” não foi jogado. Para qual jogo ele é?
route-free = Nada foi jogado, e você não perdeu nada.
double-click = Pareceu um clique duplo, então nada foi jogado no novo problema. Toque de novo para jogar.

secret-daily = Essa é a resposta do jogo do dia, que outros ainda estão jogando. Ela não foi jogada nem mostrada. Para tentá-la num jogo seu, comece-o com private:true.
secret-hosted =
    { $secret ->
        [code] Você escolheu este código para os outros adivinharem, então ele não foi jogado nem mostrado.
       *[word] Você escolheu esta palavra para os outros adivinharem, então ela não foi jogada nem mostrada.
    }
secret-private = Essa é a resposta do seu último jogo privado. Ela não foi jogada nem mostrada. Para tentá-la em outro jogo, comece esse jogo antes.

game-gone = Esse jogo não está mais guardado. Comece outro com { $start }.
game-none-open = Você não tem jogo de { $game } aberto aqui. Comece um com { $start }.
game-not-yours = Esse jogo é de outra pessoa, mas você pode começar o seu.
daily-needs-server = O jogo do dia é jogado num servidor que adicionou o Labmate. Aqui você pode jogar solo.
daily-second-try = Você já usou sua chance no jogo de { $game } de hoje. O próximo sai em { $wait }.
minutes =
    { $minutes ->
        [1] { $minutes } minuto
       *[other] { $minutes } minutos
    }
hours =
    { $hours ->
        [1] { $hours } hora
       *[other] { $hours } horas
    }
share-unfinished = Só dá para compartilhar um jogo do dia terminado.
share-again = Você já compartilhou este resultado.
round-needs-server = A rodada do canal é jogada num servidor que adicionou o Labmate. Aqui você pode jogar solo.
round-cannot-be-private = A rodada do canal é para todos, então não pode ser privada.
round-not-idle =
    { $minutes ->
        [one] Por enquanto, só quem começou esta rodada, ou um moderador, pode encerrá-la. Qualquer um poderá depois de mais { $minutes } minuto sem palpites.
       *[other] Por enquanto, só quem começou esta rodada, ou um moderador, pode encerrá-la. Qualquer um poderá depois de mais { $minutes } minutos sem palpites.
    }
round-wait-your-turn =
    { $seconds ->
        [one] Isso não foi jogado. Depois de dois erros seguidos, espere o palpite de outra pessoa ou mais { $seconds } segundo.
       *[other] Isso não foi jogado. Depois de dois erros seguidos, espere o palpite de outra pessoa ou mais { $seconds } segundos.
    }
host-cannot-guess =
    { $secret ->
        [code] Você escolheu este código, então quem adivinha são os outros.
       *[word] Você escolheu esta palavra, então quem adivinha são os outros.
    }
host-round-over = Essa rodada terminou. Proponha outra com /hangman mode:host.
host-offer = Não há rodada aberta aqui, então a palavra “{ $word }” não foi jogada nem mostrada. Quer propor uma rodada com ela?
host-offer-yes = Propor esta palavra
hangman-daily-is-fixed = O jogo do dia é igual para todos. Tire a dificuldade e o tamanho.
