settings-command = Zona horaria, palabras del Ahorcado, tableros, resumen diario, posiciones y periodo del servidor
settings-option-timezone = Cuándo cambia el día, como Europe/Madrid o America/Mexico_City
settings-option-words = Lista, tarjetas exportadas o libro de Excel para el Ahorcado, como el vocabulario de una clase
settings-option-word-language = Palabras integradas del Ahorcado: en el idioma del servidor o en inglés
settings-option-boards = private deja las partidas individuales fuera de los canales; public deja elegir a cada jugador
settings-help = Para quienes gestionan el servidor: su zona horaria, sus propias palabras para el Ahorcado, tableros privados, un resumen con los resultados de cada día, las posiciones en CSV y un nuevo periodo.
settings-for-managers = Los ajustes son para quienes tienen el permiso Gestionar servidor.
settings-title = Ajustes del servidor

settings-zone = Zona horaria
settings-zone-value =
    { $zone }. Los retos diarios cambian a su medianoche.
    > Cámbiala con `/settings timezone:`
settings-zone-set = Se guardó la zona horaria.
time-zone-unknown = No conozco la zona horaria “{ $text }”; escribe una región y una ciudad, como Europe/Madrid o America/Mexico_City.

settings-words = Palabras del Ahorcado
settings-words-built-in = La lista integrada.
settings-words-own =
    { $words ->
        [one] { $words } palabra propia de este servidor, en el mazo “{ $name }”.
       *[other] { $words } palabras propias de este servidor, en el mazo “{ $name }”.
    }
settings-words-how = > Adjunta una lista en `/settings words:`
settings-words-reset = Usar lista integrada
settings-words-were-reset =
    { $file ->
        [true] Las nuevas rondas usan el archivo de palabras del bot.
       *[false] Las nuevas rondas usan la lista integrada.
    }
settings-words-file =
    { $words ->
        [one] { $words } palabra del archivo de este bot.
       *[other] Las { $words } palabras del archivo de este bot.
    }
settings-words-language =
    { $english ->
        [true]
            La lista integrada, en inglés.
            > Cámbialo con `/settings word-language:server`
       *[false]
            La lista integrada, en español.
            > Cámbialo con `/settings word-language:english`
    }
settings-word-language-set =
    { $english ->
        [true] La lista integrada ahora está en inglés.
       *[false] La lista integrada ahora sigue el idioma del servidor.
    } Un reto diario ya empezado conserva su palabra.

settings-boards = Tableros
settings-boards-value =
    { $private ->
        [true]
            Una partida individual solo la ve quien la juega.
            > Cámbialo con `/settings boards:public`
       *[false]
            Las partidas individuales se muestran en el canal.
            > Cámbialo con `/settings boards:private`
    }
settings-boards-set =
    { $private ->
        [true] Desde ahora, las partidas individuales son privadas, incluso las ya abiertas.
       *[false] Las nuevas partidas individuales se muestran en el canal, salvo que quien juega pida lo contrario.
    }

settings-term = Periodo
settings-term-first = Cuentan todas las partidas hasta ahora.
settings-term-began = Empezó el { $date }.
settings-standings = Posiciones en CSV
standings-title = Posiciones
standings-so-far = Todas las clasificaciones de este periodo, hasta ahora.
term-new = Nuevo periodo
term-question-title = ¿Empezar un nuevo periodo?
term-question = Las clasificaciones, las mejores puntuaciones y las rachas solo contarán las partidas que terminen a partir de ahora. No se borra nada, y recibes las posiciones anteriores en un archivo.
term-start = Empezar periodo
term-begun-title = Ha empezado un nuevo periodo
term-begun = Estas son las posiciones finales del periodo anterior.
term-stale-title = No empezó un nuevo periodo
term-stale = Esa pregunta era sobre un periodo que ya había terminado, el { $date }. Estas son sus posiciones finales. Para terminar el periodo actual, vuelve a usar /settings.
term-choose = Posiciones de un periodo anterior
term-first = Hasta el { $end }
term-later = Del { $start } al { $end }
term-numbered = Periodo { $number }: { $dates }
term-final = Las posiciones finales de un periodo anterior. { $dates }.
term-unknown = No conozco ese periodo. Vuelve a usar /settings.
