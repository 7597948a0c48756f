// The settings under "More options" that decide which maze is made.

import catalogue from "../../build/catalogue.json";
import { SelectField, TextField } from "../ui/fields.jsx";

export function MazeOptions() {
  return (
    <>
      <SelectField name="algo" label="How it is made" choices={catalogue.maze.algorithms} />
      <TextField name="seed" label="Seed" hint="The same seed always makes the same maze." />
    </>
  );
}
