import type { ReactElement, ReactNode } from "react";
import { PersonRow } from "@/components/accounts/person-row";
import { Card } from "@/components/ui/card";
import type { Person } from "@/lib/server/accounts/person";

type Props = { title: string; people: Person[]; buttons: (person: Person) => ReactNode };

/** Shows nothing when there is nobody in it. */
export function PeopleCard({ title, people, buttons }: Props): ReactElement | null {
  if (people.length === 0) return null;
  return (
    <Card title={title} aria-label={title}>
      <ul className="-my-2 divide-y-2 divide-line">
        {people.map((person) => (
          <PersonRow key={person.id} person={person}>
            {buttons(person)}
          </PersonRow>
        ))}
      </ul>
    </Card>
  );
}
