challenge-command = Corridas, duelos e tarefas com nota: os mesmos problemas, com prazo
challenge-command-start = Comece uma corrida, um duelo (com opponent) ou uma tarefa (com due)
challenge-command-list = Os desafios abertos aqui
challenge-command-results = Classificação ou notas; para professores, com planilha de notas
challenge-command-end = Encerre um desafio antes do prazo
challenge-command-extend = Dê mais prazo para uma tarefa, a todos ou a um aluno
challenge-option-game = O que jogar
challenge-option-rounds = Quantos problemas: por padrão, 3 de Mastermind ou 5 dos outros
challenge-option-minutes = Quanto dura: por padrão, 10 para corrida e 30 para duelo
challenge-option-opponent = Vira um duelo com esta pessoa
challenge-option-due = Vira tarefa, com prazo até o fim deste dia: por exemplo 2027-01-15 ou Friday
challenge-option-name = O nome do desafio
challenge-option-deck = Forca e quiz: o baralho de onde vêm as palavras
challenge-option-topic = Equações do 2º grau: o que treinar; por padrão, fatoração
challenge-option-file = Equações do 2º grau: suas próprias equações, uma por linha
challenge-option-which = Qual desafio, se não for o último deste canal
challenge-option-format = O formato da planilha de notas: CSV ou .xlsx
challenge-option-homework = Qual tarefa
challenge-option-later = A nova data ou dia da semana: 2027-01-15, Friday
challenge-option-pupil = Só para este aluno
challenge-help = Os mesmos problemas para todos, em modo privado, com prazo. É uma corrida, um duelo com `opponent:` ou uma tarefa com nota com `due:`. `results` traz a classificação e a planilha de notas.

challenge-title = Desafios
challenge-race = Corrida
challenge-duel = Duelo
challenge-homework = Tarefa
mode-challenge = Desafio
challenge-hidden-player = Jogador oculto
challenge-someone = Alguém

challenge-puzzles =
    { $rounds ->
        [one] { $rounds } problema, em modo privado e sem dicas.
       *[other] { $rounds } problemas, em modo privado e sem dicas.
    }
homework-questions =
    { $rounds ->
        [one] { $rounds } questão, respondida em modo privado.
       *[other] { $rounds } questões, respondidas em modo privado.
    }
challenge-from-deck = Baralho: { $deck }
challenge-from-topic =
    Tema: { $topic ->
       *[factorising] fatoração
        [completing-the-square] completar quadrados
        [formula] fórmula de Bhaskara
        [discriminant] discriminante
    }
challenge-ends = Termina { $relative }.
challenge-due = Prazo: { $deadline } ({ $relative }).
challenge-ended = Encerramento: { $deadline }.
challenge-started-by = Criado por { $name }
challenge-versus = **{ $starter }** contra **{ $opponent }**
challenge-invitation = { $opponent }, desafiaram você para um duelo.
challenge-ranking = Vence quem resolver mais. O desempate é por menos tentativas, depois por tempo.
challenge-marks-private = Só você e seus professores veem suas notas. O tempo não conta.
challenge-cannot-post = Não posso postar neste canal, então este painel não vai mudar sozinho. Os botões o atualizam e mostram os resultados no fim.
challenge-column-guesses = Palp.
challenge-column-time = Tempo
challenge-more-players =
    { $players ->
        [one] e mais { $players } jogador
       *[other] e mais { $players } jogadores
    }
challenge-nobody = Ninguém jogou.
challenge-nobody-solved = Ninguém resolveu nenhum problema.
challenge-declined = O duelo foi recusado.
challenge-stopped = Um dos jogadores encerrou antes da hora, então não conta para nenhum ranking.
challenge-forfeited = Um jogador saiu antes do fim, então o outro vence por desistência.
challenge-podium-line =
    { $guesses ->
        [one] { $medal } **{ $name }**: { $solved } de { $rounds }, com { $guesses } tentativa, em { $time }
       *[other] { $medal } **{ $name }**: { $solved } de { $rounds }, com { $guesses } tentativas, em { $time }
    }
challenge-homework-closed = Esta tarefa foi encerrada. Toque no botão para ver suas notas e as soluções.
challenge-results-posted = Terminou. Os resultados estão mais abaixo neste canal.
challenge-play = Jogar
challenge-refresh = Classificação
challenge-decline = Recusar
challenge-rematch = Revanche
challenge-answers = Respostas
challenge-marks = Notas e soluções
challenge-file-read =
    { $questions ->
        [one] { $questions } questão foi criada a partir do seu arquivo. O arquivo e as respostas não aparecem no canal.
       *[other] { $questions } questões foram criadas a partir do seu arquivo. O arquivo e as respostas não aparecem no canal.
    }

attempt-heading = Problema { $number } de { $rounds } · termina { $relative }
attempt-solved =
    { $guesses ->
        [one] ✅ Problema { $number } resolvido com { $guesses } tentativa: { $answer }
       *[other] ✅ Problema { $number } resolvido com { $guesses } tentativas: { $answer }
    }
attempt-failed = ❌ O problema { $number } não foi resolvido. A resposta sai no fim.
homework-heading = Questão { $number } de { $rounds } · vence { $relative }
homework-solved =
    { $guesses ->
        [one] ✅ Questão { $number } resolvida em { $guesses } tentativa: { $answer }
       *[other] ✅ Questão { $number } resolvida em { $guesses } tentativas: { $answer }
    }
homework-failed = ❌ A questão { $number } não foi resolvida. A resposta sai depois do prazo.
attempt-late = ⏰ O prazo já acabou, então isso chegou tarde e não foi corrigido.
attempt-finished = Você terminou e resolveu **{ $solved } de { $rounds }**. As respostas saem { $relative }.
attempt-so-far = Até agora você resolveu **{ $solved } de { $rounds }**. As respostas saem { $relative }.
attempt-result = Você resolveu **{ $solved } de { $rounds }**.
attempt-none = Você não jogou.
attempt-working = Veja a resolução de uma questão
attempt-working-title = Questão { $number }
attempt-no-hints = Desafios não têm dicas.
attempt-give-up = Desistir aqui e ir para a próxima? Não dá para voltar.
unranked-challenge = Conta só para o desafio.
attempt-button = Desafio, nº { $number }
attempt-over = Isso não foi jogado: você já terminou, ou o prazo venceu.
attempt-secret = Outras pessoas ainda procuram essa resposta, então ela não foi jogada nem mostrada.
attempt-resent = Essa era a resposta do problema anterior, então não gastou uma tentativa. Para tentá-la neste, use os botões do tabuleiro.

question-answer = Responder
question-form-title = Responda à questão
question-form-label = Sua resposta
question-wrong = ❌ { $answer }: { $feedback }
question-tries-left =
    { $tries ->
        [0] **Restam { $tries } tentativas**
        [one] **Resta { $tries } tentativa**
       *[other] **Restam { $tries } tentativas**
    }
question-repeated = Você já deu essa resposta, então ela não custou nada.

challenge-list-title = Desafios abertos
challenge-list-empty = Não há desafio aberto neste canal. Comece um com /challenge start.
challenge-list-line = **{ $title }** em { $channel }, termina { $relative }
challenge-list-more = … e mais { NUMBER($more) }.
challenge-choose-play = Escolha um para jogar
challenge-choose-results = Veja outro desafio
challenge-older = Desafios mais antigos…
challenge-choose-end = Escolha qual encerrar
challenge-which-to-end = Há vários desafios abertos. Qual deve terminar agora?
challenge-has-ended = “{ $title }” terminou.
challenge-none = Este canal ainda não teve desafios. Comece um com /challenge start.
challenge-none-to-end = Neste canal não há desafio aberto que você possa encerrar.
challenge-none-named = Nenhum desafio aqui se chama “{ $name }”. /challenge list mostra os abertos.

marks-finished = Terminaram ({ $players })
marks-started = Começaram ({ $players })
marks-missing = Não começaram ({ $players })
marks-missing-key = Não começaram: fizeram outra tarefa no mesmo canal neste período, mas ainda não abriram esta.
marks-player = { $name } { $solved }/{ $rounds }
marks-extended = { $text } · prazo próprio { $relative }
marks-deleted =
    { $pupils ->
        [one] As notas de { $pupils } aluno foram apagadas a pedido dele e contam como 0.
       *[other] As notas de { $pupils } alunos foram apagadas a pedido deles e contam como 0.
    }
marks-nobody = Ninguém
marks-hardest = Menos resolvidas
marks-hardest-line = Questão { $number } (× { $times })
marks-slips = Erros mais comuns
marks-slips-line = { $slip } (× { $times })

challenge-gone = Esse desafio não está mais guardado.
challenge-full = Este desafio já tem { $players } jogadores, que é o máximo.
challenge-too-many = Você tem { $most } desafios abertos neste servidor, que é o máximo. Espere um terminar ou use /challenge end.
challenge-too-few =
    { $puzzles ->
        [one] Há só { $puzzles } problema para escolher, pouco para { $rounds } rodadas.
       *[other] Há só { $puzzles } problemas diferentes para escolher, pouco para { $rounds } rodadas.
    }
challenge-file-too-long = Esse arquivo tem { $questions } questões, e num desafio cabem { $most }. Encurte-o ou use só as primeiras com rounds:.
challenge-option-for-other-game = A opção { $option }: é para game:{ $game }. Tire-a ou escolha esse jogo.
challenge-options-clash = Use { $one }: ou { $other }:, não os dois.
challenge-not-yours-to-end = Só quem criou o desafio, ou quem gerencia o servidor, pode encerrá-lo.
homework-for-teachers = Tarefas são passadas por professores e por quem tem a permissão Gerenciar servidor. Tire due: para começar uma corrida.
marks-for-teachers = Isso é para os professores desta tarefa e para quem tem a permissão Gerenciar servidor.
duel-with-self = Um duelo precisa de outra pessoa. Tire opponent: para jogar contra o relógio.
duel-with-bot = Um bot não pode jogar. Escolha uma pessoa como oponente.
duel-not-yours = Esse duelo é entre outras duas pessoas. Você pode começar o seu com /challenge start.
duel-not-yours-to-decline = Só a pessoa desafiada pode recusar. Quem criou o duelo pode usar /challenge end.
duel-begun = Você já viu um problema, então é tarde para recusar.
rematch-impossible = Esse duelo não pode ser jogado de novo. Comece outro com /challenge start.
rematch-begun = A revanche já começou.
due-unreadable = Não consigo ler “{ $text }” como data. Informe um dia da semana em inglês, como Friday, ou uma data como { $example }.
due-ambiguous = “{ $text }” pode ser { $one } ou { $other }. Informe a data que você quer, nesse formato.
due-out-of-range = Li “{ $text }” como { $date }. O prazo de uma tarefa vai de hoje até daqui a { $days } dias.
extend-done = **{ $title }** agora vence em { $deadline }.
extend-done-for-one = **{ $name }** tem até { $deadline } para **{ $title }**. Avise: a tarefa está em `/challenge list`.
extend-answers-seen = ⚠️ Todos têm as mesmas questões, e a turma pode ver as respostas desde o primeiro prazo.
extend-answers-first = ⚠️ Todos têm as mesmas questões, e os outros verão as respostas a partir de { $deadline }.
extend-own-answer-seen = Cada aluno tem suas próprias questões. Quem tinha uma aberta no fim do prazo pode ter visto a solução dela.
extend-news = Esta tarefa tem um novo prazo.
extend-which = Há vários desafios chamados “{ $name }”. Escolha um nas sugestões ao digitar.
extend-bot = Um bot não tem tarefas. Escolha um aluno, ou tire pupil: para dar mais prazo a todos.
extend-homework-only = Só tarefas podem ser prorrogadas. Para competir mais, comece outra corrida.
extend-earlier = Essa tarefa já vence mais tarde, em { $date }. Para encerrá-la antes, use /challenge end.
