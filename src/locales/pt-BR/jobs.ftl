job-queue-full = Há muito trabalho na fila agora. Tente de novo daqui a um minuto.
job-one-at-a-time = Seu último pedido ainda está rodando, e o limite é um por vez. Espere a resposta.
job-waiting =
    { $ahead ->
        [one] Esperando { $ahead } pedido na frente do seu.
       *[other] Esperando { $ahead } pedidos na frente do seu.
    }
job-out-of-time = Este pedido chegou ao limite de { NUMBER($seconds) } segundos e foi interrompido. Tente com menos por vez.
job-out-of-memory = Este pedido chegou ao limite de { SIZE($bytes) } de memória e foi interrompido. Tente com menos por vez.
job-too-many = Seus pedidos anteriores ainda estão em andamento. Espere as respostas e tente de novo.
