const THIS_COMPUTER = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.*\.)?localhost)\.?$/;
const OWN_NETWORK =
  /^((10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|\[f[cde].*|[^.:]+|.*\.(local|lan|internal|home\.arpa))$/;

/** From where a link can be opened, judged by its host's name alone. */
export function reachOf(link: string): "computer" | "network" | "web" {
  const { hostname } = new URL(link);
  return THIS_COMPUTER.test(hostname) ? "computer" : OWN_NETWORK.test(hostname) ? "network" : "web";
}
