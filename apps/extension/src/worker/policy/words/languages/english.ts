import type { Language } from '../language.js';

export const english: Language = {
  tags: ['en'],
  sends: `
    (re)?send|(re)?publish|(re)?tweet|^(post|reply)( (all|now|comment|reply|message|review|answer))?$
    ^post to`,
  pays: `
    (re|pre)?pay|buy|purchase|donate|(un)?subscribe|withdraw|refund|sell|^((pre|re) ?)?order( ¤)?$
    ^(book|transfer|upgrade|renew|reserve|bid)$
    (order|book|reserve|transfer|upgrade|renew|rent|bid|invest) (now|and|for ¤)
    (charge|transfer|wire|tip|give|bid|deposit|invest|top up|capture|authori(s|z)e)~¤
    (place|confirm|complete|submit|finish|finali(s|z)e|make|authori(s|z)e|approve|execute)~(order|payment|booking|reservation|transfer|checkout|bid|donation|subscription|trade|transaction|withdrawal)
    wire (money|funds)|^(get|check ?out|add funds)~¤|^add ¤|^sign~(contract|agreement)
    transfer (money|funds|ownership|to|#)|^transfer (this|my|the|all|repository|domain)
    order with obligation
    ^(book|reserve|rent)( (a|an|the|this|my|your))?( _)? (flights?|rooms?|hotel|tickets?|table|seats?|trip|stay|appointment|car|ride|tour|class|session)
    ^(book|reserve) (this|it)|^upgrade (to|(my |your )?(plan|account|subscription))
    ^renew~(subscription|membership|plan|domain|licen(c|s)e)|^charge~(card|customer|account)
    ^(start|activate)~(subscription|membership|paid plan)|^(capture|process|schedule) payment|^add funds
    ^(cash out|top up)`,
  removes: 'delete|remove|erase|discard',
  destroys: `
    destroy|wipe|purge|revoke|terminate|deactivate|uninstall|(to|empty)~(trash|bin)|clear~(history|data)
    (cancel|close|end)~(account|subscription|membership|order|booking|reservation|plan|contract|flight)
    (drop|truncate)~(database|table|schema|collection|index|column)s?|(confirm|and)( _)? merge
    ^merge (pull request|branch|now|when)|^merge$|force push|^(reset|empty)~(database|folder|table|mailbox)
    ^trash (this|all|selected|it)|^overwrite|^leave (the |this )?(organi(s|z)ation|team|workspace)
    ^(ban|suspend) (user|account|member)|^deploy (to production|now)|factory reset|reset to factory
    ^format~(disk|drive)`,
  trifles: `
    filters?|formatting|format|bold|italics?|underline|strikethrough|highlight(ing)?|sort(ing)?|search
    indent(ation)?`,
  harmless: `
    remove( _)?( _)? (filters?|sort order)
    remove( _)? (styles?|colou?r|(hyper)?link|heading|bullets?|bullet(ed)? list|numbering|quote)$
    (how|where|what|why|when) (to|do i|can i) _|(don t|do not|never|not be) _|best buy
    pay (slips?|stubs?|period|grade|scale|rate)
    (purchase|refund) (history|details|orders?|policy|date|price|reasons?|status)
    (send|publish|delete) (date|time|status|failed)|send (to back|backwards?)|(has|have) been _|was _
    _ successfully|successfully _|payer (name|details|id|information|type)`,
  falseFriends: 'payer|commander|poster',
  warns: `
    deleted|deleting|deletion|removed|removing|erased|destroyed|charged|debited|billed
    be (sent|published|transferred)|sending|paying|buying`,
  irreversible: 'be (undone|reversed|recovered)|irreversible',
  confirms: `
    ok|okay|yes|confirm|submit|proceed|complete|finish|authori(s|z)e|approve|accept|agree
    i (agree|accept|confirm|understand|am sure|m sure)|sure|do it|go ahead|execute`,
  proceeds: 'continue( anyway)?|next|apply( action| to _( _)?)?|go|run|start|done|save( changes)?|update',
  declines: 'cancel|back|previous|close|no|search|filter|reset|edit|change|show|help',
  card: 'card (number|no)|(credit|debit) card|name on card|card ?holder|routing number|sort code',
  common: `
    the|and|your|you|with|this|that|from|are|our|not|all|more|about|have|new|how|what|will|can|please|name
    save|search|sign|log|password|address|home|settings|title|message|submit|cancel|next|continue|account
    help|add|create|edit|update|apply|select|yes|confirm|go|close|date|first|last|phone|comment|view|of|to
    for|or|by|be|it|has|when|which|user|page|order|price|value|field|item|items|list|details|description
    required|number|time|show|change|delete|remove|send|back`,
};
