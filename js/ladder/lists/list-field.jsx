// Chooses the word list.

import catalogue from "../../../build/catalogue.json";
import { SelectField } from "../../ui/fields.jsx";

export function ListField() {
  return <SelectField name="words" label="Word list" choices={catalogue.ladder.lists} />;
}
