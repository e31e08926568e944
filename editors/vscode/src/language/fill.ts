/** A placeholder without a value stays, for the panel's page to fill. */
export function fill(template: string, ...values: (string | number)[]): string {
  return template.replace(/\{(\d)\}/g, (placeholder, at: string) => String(values[Number(at)] ?? placeholder));
}
