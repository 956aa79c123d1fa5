import type { Language } from '../language.js';

export const portuguese: Language = {
  tags: ['pt'],
  sends: '(re)?enviar|^envie|publicar|^publique (agora|já|o|a|seu|sua)|postar|^responder$',
  pays: `
    pagar|^pague|comprar|^compre|doar|^doe agora|^assin(ar|e)( (agora|já|o plano|plano)|$)|subscrever
    reembolsar|^reembolso( e| ,|$)|estornar|vender|^transferir( (agora|para|¤|dinheiro|fundos|saldo)|$)|reservar|encomendar
    contratar|sacar|fazer upgrade
    (fazer|confirmar|finalizar|concluir|fechar|efetuar|realizar|autorizar)~(pedido|pagamento|compra|reserva|transferência|encomenda|doação|assinatura|pix)`,
  removes: 'excluir|^exclu(a|i)|apagar|^apague|remover|^remova|eliminar|deletar|descartar',
  destroys: `
    destruir|revogar|desinstalar|(para|esvaziar)~(lixeira|lixo|reciclagem)
    (cancelar|encerrar|fechar|desativar)~(conta|assinatura|subscrição|pedido|encomenda|reserva)
    confirmar~exclusão`,
  trifles: '(todos os )?filtros?|formatação|negrito|itálico|sublinhado|pesquisa|busca|ordenação|link',
  harmless: `
    não _|(como|onde|ao) (pagar|comprar|enviar|excluir|apagar|remover)|enviar para (trás|o fundo)
    (foi|foram) _`,
  warns: '(excluíd|apagad|removid|eliminad|cobrad|debitad)(o|a)s?|ser(á|ão) enviad*|exclusão',
  irreversible: 'desfeit(a|o)|irreversível',
  confirms: `
    sim|confirm(ar|o)|aceit(ar|o)|concordo|concluir|finalizar|submeter|autorizar|executar|prosseguir`,
  proceeds: 'continuar|próximo|seguinte|avançar|aplicar|salvar|guardar|atualizar',
  declines: 'cancelar|voltar|fechar|não|pesquisar|buscar|filtrar|editar|alterar',
  card: '(número|titular) do cartão|cartão de (crédito|débito)',
  common: `
    os|do|da|dos|das|uma|com|para|não|você|seu|sua|em|ao|mais|são|ou|salvar|pesquisar|nome|senha|entrar
    conta|início|adicionar|criar|editar|novo|mensagem|endereço|configurações|selecionar`,
};
