import type { Language } from '../language.js';

export const spanish: Language = {
  tags: ['es'],
  sends: '(re)?enviar(l(o|a)s?)?|^(re)?envía|^envíe|mandar|publicar|^publica|^responder$',
  pays: `
    pagar|^pag(a|ue)|comprar|^compr(a|e) (ya|ahora)|donar|^dona ahora|suscrib(ir|irse|irme|ete)|suscríbete
    reembolsar|^reembolso$|y reembolso|vender|transferir|reservar|^reserva (ya|ahora)|contratar|pujar
    retirar~(fondos|dinero|¤)|cobrar|^pedir( ahora)?$
    (realizar|confirmar|finalizar|completar|tramitar|hacer|autorizar|efectuar)~(pedido|pago|compra|reserva|transferencia|donación|suscripción)
    (mejorar|actualizar|renovar)~(plan|suscripción|pro|premium)`,
  removes: '(eliminar|borrar|quitar|suprimir|remover|descartar)(l(o|a)s?)?|^(elimin(a|e)|borr(a|e)|quita)',
  destroys: `
    destruir|revocar|desinstalar|purgar|(a|vaciar)~papelera
    (cancelar|cerrar|anular|desactivar)~(cuenta|suscripción|pedido|reserva|contrato)|dar(se|me)? de baja`,
  trifles: '(todos los )?filtros?|formato|negrita|cursiva|subrayado|búsqueda|orden(ación|amiento)|enlace',
  harmless: `
    ^no _|(cómo|dónde|sin|al|a) (pagar|reservar|comprar|enviar|eliminar|borrar|publicar)
    enviar (al fondo|(hacia )?atrás)|(ha|han) sido _`,
  falseFriends: 'excluir|apagar|^apague',
  warns: '(eliminar|borrar|cobrar|cargar|enviar)án?|(eliminad|borrad)(o|a)s?|eliminación',
  irreversible: 'deshacer|irreversible',
  confirms: `
    sí|confirm(ar|o)|acept(ar|o)|de acuerdo|vale|finalizar|completar|autorizar|aprobar|ejecutar|proceder`,
  proceeds: 'continuar|siguiente|aplicar|ir|listo|hecho|guardar( cambios)?|actualizar',
  declines: 'cancelar|volver|atrás|anterior|cerrar|buscar|filtrar|editar|cambiar',
  card: '(número|titular) de (la )?tarjeta|tarjeta de (crédito|débito)|número de cuenta',
  common: `
    el|los|las|del|una|con|por|para|que|más|sus|está|este|esta|guardar|buscar|nombre|contraseña|correo
    iniciar|sesión|cuenta|inicio|añadir|agregar|crear|editar|nuevo|nueva|siguiente|mensaje|dirección
    configuración|seleccionar|fecha`,
};
