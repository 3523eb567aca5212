import { row, trade } from './kit';

export const servicesAndInfrastructure = [
  trade('hospitals-and-clinics', {
    title: 'Hospitals, clinics and medical laboratories',
    names:
      'hospital, nursing home, health care, healthcare facility, maternity home, medical college, veterinary hospital, aspatal, अस्पताल, हॉस्पिटल, नर्सिंग होम',
    settles: ['site=healthcare', 'waste=biomedical'],
    rows: [
      row('III-3.1', 'A health care facility with its own incinerator, however many beds it has'),
      row('III-3.2', 'A hospital of more than 1,000 beds, with no incinerator'),
      row('III-3.3', 'A hospital of 501 to 1,000 beds, with no incinerator'),
      row('III-3.4', 'A hospital of 201 to 500 beds, with no incinerator'),
      row('III-3.5', 'A hospital of 51 to 200 beds, with no incinerator'),
      row('III-3.6', 'A hospital or nursing home of 11 to 50 beds, with no incinerator'),
      row('III-3.7', 'A hospital or nursing home of 1 to 10 beds, with no incinerator'),
      row('III-3.8', 'A clinic, laboratory or other facility with no beds and no incinerator', {
        names:
          'clinic, dental clinic, dentist, doctor, dispensary, pathology lab, diagnostic centre, blood bank, dawakhana, क्लिनिक, दवाखाना, पैथोलॉजी लैब',
      }),
    ],
  }),
  trade('hotels', {
    title: 'Hotels and banquet halls with rooms',
    names:
      'hotel, resort, lodge, guest house, motel, banquet hall with rooms, marriage hall with rooms, होटल, रिसॉर्ट, गेस्ट हाउस, लॉज',
    settles: ['site=building'],
    doubt:
      'CPCB issued a direction on hotels and restaurants on 20 July 2026, which we have not seen. The category may have changed, so ask your Board.',
    related: ['small-restaurants'],
    rows: [
      row(
        'III-4.1',
        'A hotel above 3 stars, or of 100 rooms or more, not on gas or another cleaner fuel',
        {
          names: 'five star hotel',
        },
      ),
      row(
        'III-4.2',
        'A hotel above 3 stars, or of 100 rooms or more, on gas or another cleaner fuel',
        {
          names: 'five star hotel',
        },
      ),
      row('III-4.3', 'A hotel of up to 3 stars, or of 21 to 99 rooms'),
      row('III-4.4', 'A hotel of up to 20 rooms'),
    ],
  }),
  trade('small-restaurants', {
    title: 'Small restaurants and cloud kitchens (no rooms)',
    code: 'EX-85',
    names: 'restaurant, dhaba, cafe, cloud kitchen, eatery, bhojanalaya, रेस्टोरेंट, ढाबा, भोजनालय',
    suggests: ['site=building'],
    doubt:
      "CPCB issued a direction on hotels and restaurants on 20 July 2026, which we have not seen. The schedule's entry does not say how small a restaurant must be, so ask your Board.",
    related: ['hotels'],
  }),
  trade('building-projects', {
    title: 'Building construction projects',
    names:
      'builder, building construction, real estate, apartments, housing project, residential complex, commercial complex, office building, shopping mall, school building, college campus, warehouse building, godown construction, township, भवन निर्माण, बिल्डर, अपार्टमेंट',
    suggests: ['site=building', 'waste=construction'],
    rows: [
      row('III-10.1', 'A built-up area of 20,000 sq m or more', { builtUpFrom: 20_000 }),
      row(
        'III-10.2',
        'A built-up area from 5,000 to under 20,000 sq m, with no sewer to a terminal sewage treatment plant',
        { builtUpFrom: 5000, builtUpBelow: 20_000 },
      ),
    ],
  }),
  trade('laundries', {
    title: 'Mechanised laundries (with a boiler)',
    code: 'III-11',
    names: 'laundry, commercial laundry, linen washing, dry cleaning, dhulai, लॉन्ड्री, कपड़े धुलाई',
    suggests: ['site=industry'],
    related: ['textile-dyeing-and-garments'],
  }),
  trade('vehicle-service-stations', {
    title: 'Vehicle service stations and workshops',
    code: 'III-9',
    names:
      'garage, car service, car wash, auto workshop, bike service, vehicle repair, denting and painting, service station, गैराज, सर्विस स्टेशन, गाड़ी धुलाई',
    suggests: ['site=industry', 'waste=hazardous'],
    related: ['transport-workshops', 'petrol-pumps'],
  }),
  trade('transport-workshops', {
    title: 'Locomotive and transport workshops, and authorised service centres',
    names:
      'authorised service centre, dealer workshop, bus depot workshop, loco shed, railway workshop, सर्विस सेंटर, रेलवे वर्कशॉप',
    suggests: ['site=industry', 'waste=hazardous'],
    related: ['vehicle-service-stations'],
    rows: [
      row('III-5.1', 'A workshop with 10 kilolitres of wastewater a day (KLD) or more'),
      row('III-5.2', 'A workshop with under 10 kilolitres of wastewater a day (KLD)'),
    ],
  }),
  trade('railway-stations', {
    title: 'Railway stations',
    names: 'railway station, train station, रेलवे स्टेशन',
    rows: [
      row('III-6.1', 'A station with 5 million litres of wastewater a day (MLD) or more'),
      row(
        'III-6.2',
        'A station with from 100 kilolitres (KLD) to under 5 million litres (MLD) of wastewater a day',
      ),
    ],
  }),
  trade('railway-sidings', {
    title: 'Railway sidings and mineral stockyards',
    names: 'railway siding, goods siding, रेलवे साइडिंग',
    rows: [
      row('III-7.1', 'A railway siding or mineral stockyard', {
        names: 'coal yard, mineral stock yard',
      }),
      row('III-7.2', 'A siding only for defence use'),
    ],
  }),
  trade('airports', {
    title: 'Airports',
    code: 'III-2',
    names: 'airport, aerodrome, hawai adda, हवाई अड्डा, एयरपोर्ट',
    suggests: ['site=industry', 'scheduled=yes'],
  }),
  trade('ports', {
    title: 'Ports, harbours and jetties',
    names: 'port, harbour, jetty, bandargah, बंदरगाह',
    suggests: ['site=industry', 'scheduled=yes'],
    rows: [
      row('III-8.1', 'A port, harbour or jetty, or dredging', { names: 'dredging' }),
      row('III-8.2', 'A port that handles only containers, or a captive jetty', {
        names: 'container terminal',
      }),
    ],
  }),
  trade('highways', {
    title: 'New highway projects',
    code: 'III-12',
    names: 'highway construction, expressway, national highway, राजमार्ग, हाईवे निर्माण',
    related: ['hot-mix-plants'],
  }),
  trade('dairy-farms', {
    title: 'Dairy farms (15 animals or more)',
    names: 'dairy farm, cattle farm, buffalo farm, cow farm, tabela, डेयरी फार्म, तबेला, पशुपालन',
    related: ['gaushalas', 'dairy-plants'],
    rows: [
      row('III-13.1', 'A dairy farm of more than 500 animals'),
      row('III-13.2', 'A dairy farm of 101 to 500 animals'),
      row('III-13.3', 'A dairy farm of 15 to 100 animals'),
    ],
  }),
  trade('gaushalas', {
    title: 'Gaushalas',
    code: 'III-18',
    names: 'gaushala, goshala, cow shelter, गौशाला, गोशाला',
    related: ['dairy-farms'],
  }),
  trade('poultry-and-pig-farms', {
    title: 'Poultry farms, piggeries and hatcheries',
    code: 'I-133',
    names:
      'poultry farm, broiler farm, layer farm, egg farm, hatchery, piggery, pig farm, murgi farm, मुर्गी पालन, पोल्ट्री फार्म, सूअर पालन',
  }),
];
