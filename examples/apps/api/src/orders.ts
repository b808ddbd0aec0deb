export type OrderState = 'open' | 'paid' | 'shipped' | 'refunded';

export function canRefund(state: OrderState): boolean {
  return state === 'paid' || state === 'shipped';
}
