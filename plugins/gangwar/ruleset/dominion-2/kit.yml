carrying: {holders_price: true, bionics_need_recovery: false}
