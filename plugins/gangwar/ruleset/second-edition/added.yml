added: []
