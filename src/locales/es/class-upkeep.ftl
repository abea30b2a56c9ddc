hangman-stays-private = Una partida con tu propio mazo sigue siendo privada. Para jugar en el canal, empieza otra sin él.
deck-homework-over = Esa tarea ya terminó, así que el mazo no se ocultó. Para ocultarlo de todos modos, usa /deck show.
card-not-kept = El mazo se reemplazó después, así que esa tarjeta no se puede recuperar. Añádela de nuevo con /deck edit.
class-command-delete = Elimina una clase y su lista; las tareas y las notas se conservan (para docentes)
class-delete-question =
    ¿Eliminar la clase de { $channel }? Su lista de estudiantes y docentes se borra para siempre, y cualquiera del canal podrá hacer las tareas abiertas.

    Las tareas y las notas se conservan. Quien puso la tarea y quienes gestionan el servidor las encuentran en `/challenge results`.

    Para cambiar solo su nombre o rol, envía allí `/class create` otra vez.
class-delete-yes = Eliminar la clase
class-deleted = «{ $name }» se eliminó, y sus tareas y notas se conservan. /class create en su canal crea una clase nueva con ellas.
homework-extended = ⏳ Te han dado más tiempo. Tu plazo propio vence el { $deadline }.
report-own-deadlines = Plazos propios
deck-other-separator = La línea “#separator” del archivo indica un separador, pero la línea { DIGITS($line) } y las demás tarjetas usan otro. Corrige o borra “#separator” y añade el archivo de nuevo.
deck-columns-moved = Las líneas “#columns” y “#tags column” ya no coinciden con las tarjetas: se movió o se quitó una columna. Borra esas líneas o exporta otra vez desde Anki.
