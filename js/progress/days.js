// Days, written like 2027-03-29, by this device's own clock and time zone.

import { useLayoutEffect, useState } from "preact/hooks";
import { plural, tr } from "../messages.js";
import { onDay } from "./stars.js";

/** @param {Date} date */
function written(date) {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** @param {string} day Noon is safe from a change of the clocks. */
const noonOf = (day) => new Date(`${day}T12:00`);

export const today = () => written(new Date());

/** It changes when a page that was left open overnight is looked at again. */
export function useToday() {
  const [, setDay] = useState(today);
  useLayoutEffect(() => {
    const look = () => setDay(today());
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, []);
  return today();
}

/**
 * @param {string} day
 * @param {number} count
 */
export function daysBefore(day, count) {
  const date = noonOf(day);
  date.setDate(date.getDate() - count);
  return written(date);
}

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function inWords(day, parts = { day: "numeric", month: "long", year: "numeric" }) {
  const { lang } = document.documentElement;
  const locale = navigator.languages.find((tag) => tag.startsWith(lang)) ?? lang;
  return noonOf(day).toLocaleDateString(locale, parts);
}

/** @param {string} day */
export const inBrief = (day) => inWords(day, { day: "numeric", month: "short" });

/** Either puzzle counts for its day, whenever it was done. Nothing is said of a missed day. */
export function streakInWords() {
  const isDone = (/** @type {string} */ day) => onDay("maze", day) || onDay("ladder", day);
  let [day, count] = [isDone(today()) ? today() : daysBefore(today(), 1), 0];
  for (; isDone(day); day = daysBefore(day, 1)) count += 1;
  if (!count) return tr("There is a new maze and a new ladder every day.");
  return plural("Your streak is {count:,} day.", "Your streak is {count:,} days.", count);
}
