// Model-written texts for tests.

export const EASY =
  "The boy and his mother walk to the shop every day. They buy bread and milk, and then they go " +
  "home. It is not far, and they like to talk on the way.";

export const MIDDLING =
  "The ferry left the harbour at dawn, and the passengers watched the cliffs fade into the mist. " +
  "Beyond the last island the captain steered toward a narrow ravine where the river met the sea. " +
  "Most of the people on board had never seen the ravine, and they leaned over the rail to look. " +
  "A gull followed the ferry for an hour before it gave up and flew back to the land.";

export const HARD =
  "The obdurate curate, a querulous and parsimonious man, inveighed against the profligacy of his " +
  "parishioners, whose insouciance he deemed an egregious affront to ecclesiastical decorum.";

export const SPANISH =
  "El barco salió del puerto al amanecer y los pasajeros miraron cómo los acantilados " +
  "desaparecían entre la niebla de la mañana.";
