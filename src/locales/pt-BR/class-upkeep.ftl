hangman-stays-private = Um jogo com o seu próprio baralho continua privado. Para jogar no canal, comece outro sem ele.
deck-homework-over = Essa tarefa já terminou, então o baralho não foi ocultado. Para ocultá-lo mesmo assim, use /deck show.
card-not-kept = O baralho foi substituído depois, então esse cartão não pode voltar. Adicione-o de novo com /deck edit.
class-command-delete = Exclua uma turma e a lista dela; as tarefas e as notas ficam (para professores)
class-delete-question =
    Excluir a turma de { $channel }? A lista de alunos e professores some de vez, e qualquer pessoa do canal poderá fazer as tarefas abertas.

    As tarefas e as notas ficam. Quem passou a tarefa e quem gerencia o servidor as encontram em `/challenge results`.

    Para mudar só o nome ou o cargo, envie `/class create` lá de novo.
class-delete-yes = Excluir a turma
class-deleted = “{ $name }” foi excluída, e as tarefas e notas ficam. /class create no canal dela cria uma nova turma com elas.
homework-extended = ⏳ Você ganhou mais tempo. Seu prazo próprio vai até { $deadline }.
report-own-deadlines = Prazos próprios
deck-other-separator = A linha “#separator” do arquivo indica um separador, mas a linha { DIGITS($line) } e os outros cartões usam outro. Corrija ou apague “#separator” e adicione o arquivo de novo.
deck-columns-moved = As linhas “#columns” e “#tags column” não batem mais com os cartões: uma coluna foi movida ou removida. Apague essas linhas ou exporte de novo do Anki.
