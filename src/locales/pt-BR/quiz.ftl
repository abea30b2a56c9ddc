quiz-title = Quiz
quiz-command = Comece uma corrida com um baralho: leia a pista e digite o termo
quiz-option-deck = O baralho de onde vêm as questões
quiz-help = Uma corrida com um baralho: leia a pista e digite o termo, em duas tentativas. Para um duelo ou uma tarefa, use `/challenge start game:quiz`.
quiz-feedback =
    { $slip ->
        [accent] Quase: confira os acentos.
        [letter] Quase: uma letra está errada.
       *[wrong] Não é isso.
    }
quiz-slip-name =
    { $slip ->
        [accent] acentos
        [letter] uma letra errada
       *[wrong] outra resposta
    }
quiz-needs-deck = Um quiz precisa de um baralho. Escolha um com deck: ou adicione um com /deck add.
quiz-no-clues = Nenhum cartão de “{ $name }” tem pista, então não há o que perguntar. Adicione o baralho de novo com pistas ou jogue com /hangman.
marks-cards = Cartões, e quantos sabiam cada um
